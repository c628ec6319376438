import ReposEngine
import TandemJVM

/// Offers the engine to Kotlin, which supplies the folder and the transport.
@_cdecl("JNI_OnLoad")
public func load() -> Int32 {
    JVMLibrary.register { host in Repos(folder: host.directory, transport: host.transport) }
}
