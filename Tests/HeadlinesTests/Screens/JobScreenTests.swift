import Foundation
import TandemAccounts
import TandemHTTP
import TandemScreens
import TandemTesting
import Testing

@testable import HeadlinesLibrary
@testable import HeadlinesScreens
@testable import TandemDatabase

@MainActor
struct JobScreenTests {
    let stand = Newsstand()

    /// Opens Settings, and begins a download whose one request gets no answer yet.
    func beginDownload() async throws -> AppWindow {
        try await stand.subscribe(rss([.named("One", body: "A teaser…")]))
        await stand.transport.handle(nil)
        let window = AppWindow(stand, at: "/today/settings")
        try window.send(SettingsScreen.self, .tappedDownload)
        try await stand.transport.waitForRequests(2)
        try await window.state(of: SettingsScreen.self) { $0.download == DownloadProgress(done: 0, total: 1) }
        return window
    }

    @Test func closingSettingsDoesNotStopADownloadWhoseResultNamesWhatFailed() async throws {
        let window = try await beginDownload()
        try window.send(SettingsScreen.self, .closed)
        try await window.wait(forLink: "/today")
        try await window.state(of: SidebarScreen.self) { $0.jobs.map(\.title) == ["Downloading"] }
        await stand.transport.reply(HTTPResponse(status: 404))
        let job = try await window.state(of: SidebarScreen.self) { $0.jobs.first?.isRunning == false }.jobs[0]
        #expect(job.failures == ["One: example.com/one answered 404. Check the address."] && job.failureKind == .server)

        window.navigation.open(link: "/today/settings")
        try await window.state(of: SettingsScreen.self) { $0.downloadResult == job }
        try window.send(SettingsScreen.self, .closedJob(id: job.id))
        try await window.state(of: SidebarScreen.self) { $0.jobs.isEmpty }
    }

    @Test func anyScreenCanStopADownload() async throws {
        let window = try await beginDownload()
        try window.send(SidebarScreen.self, .closedJob(id: "download"))
        try await window.state(of: SettingsScreen.self) { $0.download == nil && $0.downloadResult == nil }
    }

    @Test func aRefreshThatIsStoppedEndsItsSpinnerAndBlamesNoFeed() async throws {
        try await stand.subscribe(rss([.named("One")]))
        await stand.transport.handle(nil)
        let window = AppWindow(stand, at: "/today")
        try await window.state(of: TimelineScreen.self) { $0.list.isLoaded && $0.list.refresh == .idle }
        try window.send(TimelineScreen.self, .list(.refresh))
        try await window.state(of: SidebarScreen.self) { $0.jobs.map(\.title) == ["Refreshing"] }
        try window.send(SidebarScreen.self, .closedJob(id: "refresh"))
        try await window.state(of: TimelineScreen.self) { $0.list.refresh == .idle }
        #expect(try await stand.feed().failure == nil)
    }

    @Test func aFailureKeepsItsKindAsFarAsTheView() async throws {
        let id = try await stand.subscribe(rss([.named("One")]))
        await stand.serve(HTTPResponse(status: 401))
        let window = AppWindow(stand, at: "/feed/\(id)")
        try window.send(TimelineScreen.self, .list(.refresh))
        try await window.state(of: TimelineScreen.self) {
            $0.problemKind == .unauthorized && $0.list.refreshFailureKind == .unauthorized
        }
        try await window.state(of: SidebarScreen.self) { $0.feeds.first?.problemKind == .unauthorized }
    }

    @Test func aFirstSyncThatHangsDoesNotBlockSigningOut() async throws {
        await stand.transport.reply(.text(#"{"auth": 0}"#), .text(#"{"auth": 1}"#))
        await stand.transport.handle(nil)
        let window = AppWindow(stand, at: "/today/settings/sign-in")
        try await window.state(of: SignInScreen.self) {
            $0.apis.map(\.id) == ["reader", "fever"] && $0.api == "reader"
        }
        try window.send(SignInScreen.self, .submitted(server: "r.example", user: "ada", password: Secret("pass")))
        try await stand.transport.waitForRequests(3)
        try await window.wait(forLink: "/today/settings")
        try window.send(SettingsScreen.self, .answeredSignOut(isConfirmed: true))
        try await window.state(of: SettingsScreen.self) { $0.isLoaded && $0.account == nil && $0.syncJob == nil }
    }

    @Test func aPhonesLibraryIsNotPolled() {
        let engine = HeadlinesEngine(
            folder: stand.folder, transport: OfflineTransport(), secrets: InMemorySecretStore())
        #expect(!engine.library.database.isShared && stand.library.database.isShared)
    }

    @Test func theReleasedInitializerStillShowsTheSample() async throws {
        let engine = (Released() as any SampleMaking).makeSample(in: stand.folder)
        #expect(try await engine.library.refresher.refresh(.forced).newCount > 0)
    }
}

/// Calls a deprecated initializer with no warning.
private protocol SampleMaking {
    func makeSample(in folder: URL) -> HeadlinesEngine
}

private struct Released: SampleMaking {
    @available(*, deprecated)
    func makeSample(in folder: URL) -> HeadlinesEngine {
        HeadlinesEngine(folder: folder, transport: OfflineTransport(), secrets: InMemorySecretStore(), isSample: true)
    }
}
