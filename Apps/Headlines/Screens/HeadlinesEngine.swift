import Foundation
import HeadlinesLibrary
import HeadlinesSample
import TandemAccounts
import TandemHTTP
import TandemScreens

/// The composition root of Headlines. A shell makes one, and a `Navigation` of it for each window.
public final class HeadlinesEngine: AppEngine {
    package let library: Library
    let isSample: Bool
    let upkeep: Upkeep
    /// Where the empty link leads.
    let home: Source

    /// Creates the engine of a phone app, which keeps a NewsAPI key given in Settings in `secrets`.
    ///
    /// - Parameters:
    ///   - folder: Where the library lives.
    ///   - transport: Carries every request.
    ///   - secrets: Keeps keys and passwords.
    ///   - newsURL: Replaces NewsAPI's address.
    ///   - newsKey: Is used instead of a stored key.
    ///   - isSample: Shows the embedded sample newsroom, in a library of its own.
    public convenience init(
        folder: URL, transport: any HTTPTransport, secrets: any SecretStore, newsURL: URL? = nil,
        newsKey: Secret? = nil, isSample: Bool = false
    ) {
        var setup = Library.Setup(folder: folder, transport: transport, secrets: secrets)
        (setup.newsURL, setup.newsKey, setup.remembersNewsKey) = (newsURL, newsKey, true)
        self.init(isSample ? setup.sample : setup, isSample: isSample)
    }

    /// Given an `interval`, it looks that often for feeds that are due.
    package init(_ setup: Library.Setup, isSample: Bool = false, refreshingEvery interval: Duration? = nil) {
        library = Library(setup)
        upkeep = Upkeep(library, refreshingEvery: interval)
        home = setup.newsKey == nil ? .unread : .topHeadlines
        self.isSample = isSample
    }

    /// Makes the coordinator for one window.
    @MainActor public func makeCoordinator(router: Router<HeadlinesCoordinator.Route>) -> HeadlinesCoordinator {
        HeadlinesCoordinator(engine: self, router: router)
    }

    /// The file that holds a picture, downloaded if need be.
    public func file(for picture: Picture) async throws -> URL {
        try await library.picture(at: picture.url, trustedHost: picture.trustedHost)
    }

    /// Stops the background work, and closes the library for good.
    public func shutDown() async {
        upkeep.stop()
        await library.shutDown()
    }

    /// Refreshes feeds for a screen. Being offline is no failure here, since the timeline has a banner for it.
    func refresh(_ scope: ArticleQuery.Scope, force: Bool) async throws {
        guard !library.isOffline else { return }
        let report = try await library.refresh(force ? .forced : .due, scope: scope)
        upkeep.tidyUp()
        guard force, !report.isOffline, let first = (report.failures + report.postponed).first else { return }
        let others = report.failures.count + report.postponed.count - 1
        throw LibraryError(
            first.message + (others == 0 ? "" : " \(others.counting("other feed")) did not refresh either."))
    }
}
