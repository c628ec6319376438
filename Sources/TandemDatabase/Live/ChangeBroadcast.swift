import TandemEssentials

/// A table whose rows a statement adds or removes, or else one column of it that the statement updates.
struct TableWrite: Hashable {
    let table: String
    var column: String?
}

/// The writes after which a live query runs again.
struct Interest {
    let tables: Set<String>
    var ignored: Set<TableWrite> = []
}

/// The tables that a commit changed.
enum ChangedTables {
    case some(Set<TableWrite>)
    /// There is no telling: a script ran, or another process wrote.
    case all

    mutating func formUnion(_ other: ChangedTables) {
        if case .some(let mine) = self, case .some(let theirs) = other {
            self = .some(mine.union(theirs))
        } else {
            self = .all
        }
    }

    func touches(_ interest: Interest) -> Bool {
        guard case .some(let writes) = self else { return true }
        return writes.contains { interest.tables.contains($0.table) && !interest.ignored.contains($0) }
    }
}

/// Tells live queries about commits. Each listener gathers them until it asks, which is what coalesces them.
final class ChangeBroadcast: Sendable {
    private struct Mailbox {
        var changed = ChangedTables.some([])
        var waiter: (interest: Interest, continuation: CheckedContinuation<Void, Never>)?
    }

    private struct State {
        var mailboxes: [UUID: Mailbox] = [:]
        var poller: Task<Void, Never>?
    }

    private static let pollInterval = Duration.milliseconds(250)
    private let state = Locked(State())

    func announce(_ changed: ChangedTables) {
        let woken = state.withLock { state in
            var woken: [CheckedContinuation<Void, Never>] = []
            for id in state.mailboxes.keys {
                state.mailboxes[id]?.changed.formUnion(changed)
                guard let waiter = state.mailboxes[id]?.waiter, changed.touches(waiter.interest) else { continue }
                state.mailboxes[id]?.waiter = nil
                woken.append(waiter.continuation)
            }
            return woken
        }
        for continuation in woken { continuation.resume() }
    }

    /// One live query's subscription. While any exists, the file is polled for other processes' commits.
    final class Listener: Sendable {
        private let id = UUID()
        private let state: Locked<State>

        init(to database: Database) {
            state = database.changes.state
            let needsPoller = state.withLock { state in
                state.mailboxes[id] = Mailbox()
                return state.poller == nil && database.isShared
            }
            guard needsPoller else { return }
            let poller = Task { [weak database] in
                // A failure to poll is left for the queries themselves to meet and report.
                while (try? await Task.sleep(for: pollInterval)) != nil {
                    try? await database?.noteOtherProcesses()
                }
            }
            let rival = state.withLock { state in
                defer { state.poller = poller }
                return state.poller
            }
            rival?.cancel()
        }

        deinit {
            let idlePoller: Task<Void, Never>? = state.withLock { state in
                state.mailboxes[id] = nil
                return state.mailboxes.isEmpty ? state.poller.take() : nil
            }
            idlePoller?.cancel()
        }

        /// Forgets the commits so far. Call it before reading, so that one made during the read is not missed.
        func reset() { state.withLock { $0.mailboxes[id]?.changed = .some([]) } }

        /// Returns once something of interest has changed since the last reset, or the task is cancelled.
        func waitForChange(of interest: Interest) async {
            await withTaskCancellationHandler {
                await withCheckedContinuation { continuation in
                    let isWaiting = state.withLock { state in
                        guard let mailbox = state.mailboxes[id] else { return false }
                        if mailbox.changed.touches(interest) { return false }
                        state.mailboxes[id]?.waiter = (interest, continuation)
                        return true
                    }
                    if !isWaiting { continuation.resume() }
                    if Task.isCancelled { stopWaiting() }
                }
            } onCancel: {
                stopWaiting()
            }
        }

        private func stopWaiting() {
            let waiter = state.withLock { $0.mailboxes[id]?.waiter.take() }
            waiter?.continuation.resume()
        }
    }
}
