import TandemDatabase
import TandemEssentials

/// Holds back the downloads that the user has not asked for, while they pay for the network. Only a phone says that they do.
struct Meter: Sendable {
    private struct State {
        var isMetered = false
        var isWaived = false
        var hasHeldBack = false
    }

    private let database: Database
    private let state = Locked(State())

    init(database: Database) { self.database = database }

    /// Returns whether a download that was held back can now go on.
    func setMetered(_ isMetered: Bool) -> Bool {
        state.withLock { state in
            state.isMetered = isMetered
            guard !isMetered, state.hasHeldBack else { return false }
            state.hasHeldBack = false
            return true
        }
    }

    /// The user may ask for a download while one that they did not ask for is running, and then shares it.
    func setWaived(_ isWaived: Bool) { state.withLock { $0.isWaived = isWaived } }

    func holdsBack() async throws -> Bool {
        guard state.withLock({ $0.isMetered && !$0.isWaived }) else { return false }
        guard try await database.read(Preferences.fetch).downloadsOnlyUnmetered else { return false }
        state.withLock { $0.hasHeldBack = true }
        return true
    }
}
