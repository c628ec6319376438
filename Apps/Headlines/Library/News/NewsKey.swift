import TandemAccounts
import TandemEssentials
import TandemHTTP

/// The NewsAPI key. It is kept in the platform's secret store or only in memory, and never in the database.
package actor NewsKey {
    static let howToGetOne =
        "Top headlines need a NewsAPI key. Get a free one at newsapi.org/register, and enter it in Settings."

    private static let name = "newsapi-key"
    private let store: (any SecretStore)?
    private var given: Secret?
    private var changeCount = 0
    private var observers: [UUID: AsyncStream<Int>.Continuation] = [:]

    /// Whether a key that is set outlasts this run.
    package nonisolated var isRemembered: Bool { store != nil }

    init(_ given: Secret?, store: (any SecretStore)?) {
        self.given = given
        self.store = store
    }

    package var current: Secret? {
        get async throws { if let given { given } else { try await store?.secret(named: Self.name) } }
    }

    /// A blank key removes the one there is.
    package func set(_ typed: Secret) async throws {
        given = typed.reveal().trimmedOrNil.map { Secret($0) }
        try await store?.setSecret(given, named: Self.name)
        changeCount += 1
        for observer in observers.values { observer.yield(changeCount) }
    }

    /// How often the key has been set, now and after each time.
    package func changes() -> AsyncStream<Int> {
        let (stream, observer) = AsyncStream.makeStream(of: Int.self, bufferingPolicy: .bufferingNewest(1))
        let id = UUID()
        observers[id] = observer
        observer.onTermination = { [weak self] _ in Task { await self?.forget(id) } }
        observer.yield(changeCount)
        return stream
    }

    private func forget(_ id: UUID) { observers[id] = nil }
}
