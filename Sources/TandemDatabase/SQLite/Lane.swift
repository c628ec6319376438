import Foundation

/// One connection and the serial queue that it is confined to. It is opened by the first job.
///
/// `@unchecked Sendable`: `connection` is touched only on `queue`.
final class Lane: @unchecked Sendable {
    private let queue = DispatchQueue(label: "tandem.database", qos: .userInitiated)
    private let open: @Sendable () throws -> Connection
    private var connection: Connection?

    init(open: @escaping @Sendable () throws -> Connection) { self.open = open }

    func run<Value: Sendable>(_ job: @escaping @Sendable (Connection) throws -> Value) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            queue.async {
                continuation.resume(
                    with: Result {
                        let connection = try self.connection ?? self.open()
                        self.connection = connection
                        return try job(connection)
                    })
            }
        }
    }

    func close() async {
        await withCheckedContinuation { continuation in
            queue.async {
                self.connection = nil
                continuation.resume()
            }
        }
    }
}
