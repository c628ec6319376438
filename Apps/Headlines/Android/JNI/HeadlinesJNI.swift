import HeadlinesMarkup
import HeadlinesSample
import HeadlinesScreens
import TandemEssentials
import TandemJVM

/// Offers Headlines to Kotlin. The setting `url` replaces NewsAPI's address; `sample` shows the embedded newsroom.
@_cdecl("JNI_OnLoad")
public func load() -> Int32 {
    JVMLibrary.register(fingerprint: bindingsFingerprint) { host in
        Charset.converter.withLock { converter in
            converter = { bytes, encoding in host.utf8(from: Data(bytes), encoding: encoding).map { [UInt8]($0) } }
        }
        if host.settings["sample"] != nil {
            return HeadlinesEngine.sample(folder: host.directory, transport: host.transport)
        }
        return HeadlinesEngine(
            folder: host.directory, transport: host.transport, secrets: host.secrets,
            newsURL: host.settings["url"].flatMap(URL.init(address:)))
    }
}
