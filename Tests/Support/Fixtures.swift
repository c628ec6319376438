import Foundation
import TandemHTTP

/// A value that a test shares with its closures. `@unchecked Sendable`: the lock guards the value.
package final class Shared<Value>: @unchecked Sendable {
    private let lock = NSLock()
    private var stored: Value

    /// Wraps `value`.
    package init(_ value: Value) { stored = value }

    /// The value now.
    package var value: Value { lock.withLock { stored } }

    /// Changes the value, with no other change in between.
    @discardableResult
    package func update<Output>(_ change: (inout Value) throws -> Output) rethrows -> Output {
        try lock.withLock { try change(&stored) }
    }
}

/// A new folder, which is removed with this object.
package final class TemporaryFolder: Sendable {
    /// Where it is.
    package let url = FileManager.default.temporaryDirectory.appendingPathComponent("tandem-\(UUID())")

    /// Creates the folder.
    package init() throws { try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: url) }
}

/// The address that a test spells out.
package func address(_ text: String) -> URL {
    guard let url = URL(string: text) else { preconditionFailure("\(text) is not an address") }
    return url
}

/// The error of this type that `work` throws, or nil if it throws none or another.
package func failure<Failure: Error>(
    _ type: Failure.Type, isolation: isolated (any Actor)? = #isolation, of work: () async throws -> Any
) async -> Failure? {
    do {
        _ = try await work()
        return nil
    } catch {
        return error as? Failure
    }
}

extension HTTPRequest {
    /// The body as text.
    package var text: String { String(decoding: body ?? Data(), as: UTF8.self) }
}
