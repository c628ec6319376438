import Foundation
import TandemJVM
import TicketsEngine

/// Offers Tickets to Kotlin. The setting `sample` uses the embedded repository.
@_cdecl("JNI_OnLoad")
public func load() -> Int32 {
    JVMLibrary.register(fingerprint: bindingsFingerprint) { host in
        if host.settings["sample"] != nil { return Tickets.sample(folder: host.directory.appending(path: "sample")) }
        return Tickets(folder: host.directory, transport: host.transport, secrets: host.secrets)
    }
}
