import TandemEssentials

/// One connection and the serial queue that it is confined to. It is opened by the first job.
///
/// `@unchecked Sendable`: `slot` is touched only on `queue`.
final class Lane: @unchecked Sendable {
    struct Slot {
        var connection: Connection?
        /// An upgraded copy in memory, which is read while the file cannot be written, and so cannot be upgraded.
        var upgradedCopy: Connection?
        var isShutDown = false

        mutating func close() {
            connection = nil
            upgradedCopy = nil
        }
    }

    private let queue = DispatchQueue(label: "tandem.database", qos: .userInitiated)
    private let open: @Sendable () throws -> Connection
    private var slot = Slot()

    init(open: @escaping @Sendable () throws -> Connection) { self.open = open }

    func run<Value: Sendable>(_ job: @escaping @Sendable (Connection) throws -> Value) async throws -> Value {
        try await runWithoutOpening { [open] slot in
            let connection = try slot.connection ?? open()
            slot = Slot(connection: connection)
            return try job(connection)
        }
    }

    /// - Throws: `CancellationError` once the lane is shut down.
    func runWithoutOpening<Value: Sendable>(_ job: @escaping @Sendable (inout Slot) throws -> Value) async throws
        -> Value
    {
        try await withCheckedThrowingContinuation { continuation in
            queue.async {
                guard !self.slot.isShutDown else { return continuation.resume(throwing: CancellationError()) }
                let result = Result { try job(&self.slot) }
                continuation.resume(with: result)
            }
        }
    }

    /// Closes each lane once its jobs have ended, and runs `body` before any of them takes another.
    static func closing<Value>(_ lanes: ArraySlice<Lane>, forGood: Bool, then body: () throws -> Value) rethrows
        -> Value
    {
        guard let lane = lanes.first else { return try body() }
        return try lane.queue.sync {
            lane.slot.close()
            if forGood { lane.slot.isShutDown = true }
            return try closing(lanes.dropFirst(), forGood: forGood, then: body)
        }
    }
}
