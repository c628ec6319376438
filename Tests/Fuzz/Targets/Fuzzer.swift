import Foundation

/// Hands libFuzzer the target that `FUZZ_TARGET` names. `Scripts/fuzz` builds and runs it.
@main
enum Fuzzer {
    static let target: @MainActor (Data) throws -> Void =
        switch ProcessInfo.processInfo.environment["FUZZ_TARGET"] {
        case "feeds": FeedsTarget.run
        case "dates": DatesTarget.run
        case "html": HTMLTarget.run
        case "search": SearchTarget.run
        case "bridge": BridgeTarget.run
        default: fatalError("Set FUZZ_TARGET to feeds, dates, html, search or bridge.")
        }

    /// SwiftPM makes this the entry point in place of libFuzzer's own, so the driver is started by hand.
    static func main() {
        var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
        exit(runDriver(&count, &arguments, testOneInput))
    }
}

/// A promise that an input broke.
struct Finding: Error {
    let promise: String
}

func require(_ isKept: Bool, _ promise: @autoclosure () -> String) throws {
    if !isKept { throw Finding(promise: promise()) }
}

/// What libFuzzer calls with each input, always on the main thread.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ bytes: UnsafePointer<UInt8>?, _ count: Int) -> Int32 {
    let input = Data(UnsafeBufferPointer(start: bytes, count: count))
    MainActor.assumeIsolated {
        do { try Fuzzer.target(input) } catch { fatalError("\(error)") }
    }
    return 0
}

@_silgen_name("LLVMFuzzerRunDriver")
private func runDriver(
    _ count: UnsafeMutablePointer<Int32>,
    _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>,
    _ test: @convention(c) (UnsafePointer<UInt8>?, Int) -> Int32
) -> Int32
