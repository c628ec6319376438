import KittensEngine
import TandemEssentials
import TandemHTTP
import TandemJVM

/// Offers Kittens to Kotlin. The settings `url` and `key` are TheCatAPI's address and key; `sample` needs neither.
@_cdecl("JNI_OnLoad")
public func load() -> Int32 {
    JVMLibrary.register(fingerprint: bindingsFingerprint) { host in
        if host.settings["sample"] != nil { return Kittens.sample(folder: host.directory.appending(path: "sample")) }
        return Kittens(
            folder: host.directory, transport: host.transport, baseURL: host.settings["url"].flatMap(URL.init(string:)),
            key: host.settings["key"].map { Secret($0) })
    }
}
