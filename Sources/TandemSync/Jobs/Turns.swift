import TandemEssentials

/// Lets one task at a time do something, in the order of asking: in this process and, given a lock file, in all.
///
/// Unlike a ``Job``'s, the work is its caller's, and ends with it. A lock on a file, unlike a lease in the database, ends
/// the moment that its process is killed.
public actor Turns {
    private let lockFile: URL?
    private let createsFolder: Bool
    private var isTaken = false
    private var queue: [(id: UUID, continuation: CheckedContinuation<Void, any Error>)] = []

    /// Creates turns that nobody has taken yet.
    public init(lockFile: URL? = nil) {
        self.lockFile = lockFile
        createsFolder = true
    }

    /// Turns that never bring back a folder that has been removed, as an account's is on signing out.
    init(lockFileInExistingFolder lockFile: URL?) {
        self.lockFile = lockFile
        createsFolder = false
    }

    /// Waits for a turn, and runs `body` in it. Taking another from inside `body` would wait for ever.
    ///
    /// - Throws: `CancellationError` if the task is cancelled while it waits, or what `body` throws.
    public func take<Value>(
        isolation: isolated (any Actor)? = #isolation, _ body: () async throws -> Value
    ) async throws -> Value {
        try await waitInQueue()
        defer { Task { await self.passOn() } }
        let descriptor = try await lockAgainstOtherProcesses()
        defer { if let descriptor { close(descriptor) } }
        return try await body()
    }

    var waitingCount: Int { queue.count }

    private func waitInQueue() async throws {
        try Task.checkCancellation()
        guard isTaken else {
            isTaken = true
            return
        }
        let id = UUID()
        try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { queue.append((id, $0)) }
        } onCancel: {
            Task { await leaveQueue(id) }
        }
    }

    private func leaveQueue(_ id: UUID) {
        guard let index = queue.firstIndex(where: { $0.id == id }) else { return }
        queue.remove(at: index).continuation.resume(throwing: CancellationError())
    }

    private func passOn() {
        if queue.isEmpty { isTaken = false } else { queue.removeFirst().continuation.resume() }
    }

    private func lockAgainstOtherProcesses() async throws -> Int32? {
        guard let lockFile else { return nil }
        let failure = SyncFailure(
            .storage, message: "\(lockFile.path) cannot be locked. Check its folder's permissions.")
        if createsFolder {
            try FileManager.default.createDirectory(
                at: lockFile.deletingLastPathComponent(), withIntermediateDirectories: true)
        }
        let descriptor = open(lockFile.path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw failure }
        do {
            // Polled, since a blocking call would hold a thread and ignore cancellation.
            while flock(descriptor, LOCK_EX | LOCK_NB) != 0 {
                guard errno == EWOULDBLOCK || errno == EINTR else { throw failure }
                try await Task.sleep(for: .milliseconds(25))
            }
            return descriptor
        } catch {
            close(descriptor)
            throw error
        }
    }
}

/// The turn that a pull takes from its request to its write, if it has to take any.
struct Turn: Sendable {
    var turns: Turns?

    func take<Value>(isolation: isolated (any Actor)? = #isolation, _ pull: () async throws -> Value) async throws
        -> Value
    {
        guard let turns else { return try await pull() }
        return try await turns.take(pull)
    }
}
