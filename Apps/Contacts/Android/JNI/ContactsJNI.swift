import ContactsEngine
import Foundation
import TandemJVM

/// Offers Contacts to Kotlin. The setting `url` is the directory's address; `sample` uses the embedded one.
@_cdecl("JNI_OnLoad")
public func load() -> Int32 {
    JVMLibrary.register(fingerprint: bindingsFingerprint) { host in
        if host.settings["sample"] != nil { return Contacts.sample(folder: host.directory.appending(path: "sample")) }
        return Contacts(
            folder: host.directory, transport: host.transport, baseURL: host.settings["url"].flatMap(URL.init(string:)))
    }
}
