import Foundation

#if canImport(Android)
    import Android
#endif

/// Lets one task at a time talk to the server, in this process and, given a lock file, in all.
///
/// A lock on a file, unlike a lease in the database, ends the moment that its process is killed.
actor SendingTurns {
    struct Turn {
        let end: @Sendable () -> Void
    }

    private let lockFile: URL?
    private var isTaken = false
    private var queue: [(id: UUID, continuation: CheckedContinuation<Void, any Error>)] = []

    init(lockFile: URL?) { self.lockFile = lockFile }

    func take() async throws -> Turn {
        try await waitInQueue()
        do {
            let descriptor = try await lockAgainstOtherProcesses()
            return Turn {
                if let descriptor { close(descriptor) }
                Task { await self.passOn() }
            }
        } catch {
            passOn()
            throw error
        }
    }

    private func waitInQueue() async throws {
        try Task.checkCancellation()
        guard isTaken else { return isTaken = true }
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
        try FileManager.default.createDirectory(
            at: lockFile.deletingLastPathComponent(), withIntermediateDirectories: true)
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
