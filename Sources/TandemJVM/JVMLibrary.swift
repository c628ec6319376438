import CTandemJNI
import TandemEssentials
import TandemScreens

/// Makes an app's engine available to Kotlin. The app's dynamic library needs only this:
///
///     @_cdecl("JNI_OnLoad")
///     public func load() -> Int32 {
///         JVMLibrary.register(fingerprint: bindingsFingerprint) { host in
///             try Notes(directory: host.directory, transport: host.transport)
///         }
///     }
///
/// A process can load one such library. The thread that loads it becomes the main actor's.
public enum JVMLibrary {
    @MainActor fileprivate static var bridge: Bridge?
    fileprivate static let channel = HostChannel()

    /// Says how to make the engine, each time Kotlin opens one, and returns what `JNI_OnLoad` must return.
    ///
    /// - Parameters:
    ///   - fingerprint: What `generate-kotlin --fingerprint` wrote. Bindings of other screens are then refused.
    ///   - makeEngine: What it throws reaches Kotlin as a `TandemException`.
    public static func register(
        fingerprint: String?, _ makeEngine: @escaping @MainActor (JVMHost) throws -> any AppEngine
    ) -> Int32 {
        MainActor.assumeIsolated { bridge = Bridge(channel: channel, fingerprint: fingerprint, makeEngine: makeEngine) }
        return TANDEM_JNI_VERSION
    }

    /// The same for a library that accepts any bindings.
    public static func register(_ makeEngine: @escaping @MainActor (JVMHost) throws -> any AppEngine) -> Int32 {
        register(fingerprint: nil, makeEngine)
    }
}

// The native methods of `tandem.runtime.Native`. Swift never calls into Java, so no thread is ever attached to the JVM.
// Text travels as UTF-8 byte arrays, since JNI's own string functions corrupt emoji and NUL.

/// Performs one command on the main thread, and returns its reply.
@_cdecl("Java_tandem_runtime_Native_call")
@_spi(JNI) public func nativeCall(_ env: OpaquePointer, _: OpaquePointer?, _ command: OpaquePointer?) -> OpaquePointer?
{
    let message = Data(javaArray: command, env: env)
    let reply = MainActor.assumeIsolated { JVMLibrary.bridge?.handle(message) }
    return reply?.javaArray(env: env)
}

/// Blocks until the main actor has work.
@_cdecl("Java_tandem_runtime_Native_awaitWork")
@_spi(JNI) public func nativeAwaitWork(_: OpaquePointer, _: OpaquePointer?) -> Bool { tandem_main_queue_wait() }

/// Does the main actor's work, on the main thread.
@_cdecl("Java_tandem_runtime_Native_work")
@_spi(JNI) public func nativeWork(_: OpaquePointer, _: OpaquePointer?) { tandem_main_queue_drain() }

/// Blocks until an engine asks something of its host.
@_cdecl("Java_tandem_runtime_Native_awaitQuestion")
@_spi(JNI) public func nativeAwaitQuestion(_ env: OpaquePointer, _: OpaquePointer?) -> OpaquePointer? {
    JVMLibrary.channel.nextQuestion().javaArray(env: env)
}

/// Answers a question, from any thread.
@_cdecl("Java_tandem_runtime_Native_answer")
@_spi(JNI) public func nativeAnswer(
    _ env: OpaquePointer, _: OpaquePointer?, _ id: Int64, _ head: OpaquePointer?, _ body: OpaquePointer?
) {
    JVMLibrary.channel.answer(id, head: Data(javaArray: head, env: env), body: Data(javaArray: body, env: env))
}

extension Data {
    fileprivate init(javaArray: OpaquePointer?, env: OpaquePointer) {
        self.init()
        guard let array = UnsafeMutableRawPointer(javaArray) else { return }
        let length = tandem_array_length(UnsafeMutableRawPointer(env), array)
        count = Int(length)
        withUnsafeMutableBytes { tandem_array_read(UnsafeMutableRawPointer(env), array, $0.baseAddress, length) }
    }

    fileprivate func javaArray(env: OpaquePointer) -> OpaquePointer? {
        withUnsafeBytes {
            OpaquePointer(tandem_array_make(UnsafeMutableRawPointer(env), $0.baseAddress, Int32(clamping: $0.count)))
        }
    }
}
