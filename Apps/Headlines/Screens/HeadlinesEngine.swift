import HeadlinesLibrary
import TandemAccounts
import TandemEssentials
import TandemHTTP
import TandemScreens
import TandemSync

/// The composition root of Headlines. A shell makes one, and a `Navigation` of it for each window.
public final class HeadlinesEngine: AppEngine {
    /// Sends marks to the account, refreshes the feeds that are due, and downloads as Settings says.
    public let backgroundWork: BackgroundWork
    package let library: Library
    let isSample: Bool
    let upkeep: Upkeep
    /// Where the empty link leads.
    let home: Source

    /// Creates the engine of a phone app, which keeps a NewsAPI key given in Settings in `secrets`.
    ///
    /// - Parameters:
    ///   - folder: Where the library lives. No other process may use it meanwhile.
    ///   - transport: Carries every request.
    ///   - secrets: Keeps keys and passwords.
    ///   - newsURL: Replaces NewsAPI's address.
    ///   - newsKey: Is used instead of a stored key.
    public convenience init(
        folder: URL, transport: any HTTPTransport, secrets: any SecretStore, newsURL: URL? = nil, newsKey: Secret? = nil
    ) {
        self.init(.app(folder: folder, transport: transport, secrets: secrets, newsURL: newsURL, newsKey: newsKey))
    }

    /// Given an `interval`, it looks that often for sources that are due.
    package init(_ setup: Library.Setup, isSample: Bool = false, refreshingEvery interval: Duration? = nil) {
        library = Library(setup)
        upkeep = Upkeep(library, refreshingEvery: interval)
        backgroundWork = BackgroundWork(library, errands: upkeep.errands)
        home = setup.newsKey == nil ? .unread : .topHeadlines
        self.isSample = isSample
    }

    /// Makes the coordinator for one window.
    @MainActor public func makeCoordinator(router: Router<HeadlinesCoordinator.Route>) -> HeadlinesCoordinator {
        HeadlinesCoordinator(engine: self, router: router)
    }

    /// The file that holds a picture, downloaded if need be.
    public func file(for picture: Picture) async throws -> URL {
        try await library.downloads.picture(
            at: picture.url, trustedHost: picture.trustedHost, referrer: picture.referrer)
    }

    /// Holds back the downloads that follow a refresh, if Settings keeps them to unmetered networks.
    public func setMetered(_ isMetered: Bool) async {
        // A library that cannot be read downloads nothing either.
        try? await library.downloads.setMetered(isMetered)
    }

    /// Stops the background work, and closes the library for good.
    public func shutDown() async {
        upkeep.stop()
        await library.keeping.shutDown()
    }

    /// Refreshes feeds for a screen. Being offline is no failure here, since the timeline has a banner for it.
    func refresh(_ scope: ArticleQuery.Scope, force: Bool) async throws {
        guard !library.network.isSwitchedOff else { return }
        let report: RefreshReport
        do {
            report = try await upkeep.refresh(force ? .forced : .due, scope: scope).value
        } catch is CancellationError where !Task.isCancelled {
            // The user has stopped the job, and the screen is still there.
            return
        }
        if let outage = report.outage, force, outage.reason != .offline { throw outage }
        let failures = (report.failures + report.postponed).map(\.failure)
        guard force, let first = failures.first else { return }
        let others =
            failures.count == 1 ? "" : " \((failures.count - 1).counting("other feed")) did not refresh either."
        throw SyncFailure(first.reason, message: first.message + others)
    }
}

extension Library.Setup {
    /// The setup of a phone app.
    package static func app(
        folder: URL, transport: any HTTPTransport, secrets: any SecretStore, newsURL: URL? = nil, newsKey: Secret? = nil
    ) -> Library.Setup {
        var setup = Library.Setup(folder: folder, transport: transport, secrets: secrets)
        setup.newsURL = newsURL
        setup.newsKey = newsKey
        setup.remembersNewsKey = true
        setup.isShared = false
        setup.isInDeviceBackup = true
        return setup
    }
}
