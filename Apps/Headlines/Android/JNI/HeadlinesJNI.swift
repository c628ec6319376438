import Foundation
import HeadlinesScreens
import TandemJVM

/// Offers Headlines to Kotlin. The setting `url` replaces NewsAPI's address; `sample` shows the embedded newsroom.
@_cdecl("JNI_OnLoad")
public func load() -> Int32 {
    JVMLibrary.register { host in
        HeadlinesEngine(
            folder: host.directory, transport: host.transport, secrets: host.secrets,
            newsURL: host.settings["url"].flatMap(URL.init(string:)), isSample: host.settings["sample"] != nil)
    }
}
