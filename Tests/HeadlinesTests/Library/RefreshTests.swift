import Foundation
import HeadlinesFeeds
import TandemHTTP
import TandemTesting
import Testing

@testable import HeadlinesLibrary

struct RefreshTests {
    let stand = Newsstand()
    let tagged = rss([.named("One")], headers: ["ETag": "W/\"v1\"", "Last-Modified": "Tue, 05 Mar 2024 09:00:00 GMT"])

    /// Whether a timed refresh, so many hours on, asks the server.
    func fetches(afterHours hours: Double) async throws -> Bool {
        stand.advance(hours: hours)
        let before = await stand.transport.requests.count
        try await stand.refresh(.scheduled)
        return await stand.transport.requests.count > before
    }

    func importFeeds(_ addresses: [String]) async throws {
        let opml = OPML(subscriptions: addresses.map { .init(url: $0) }).xml
        _ = try await stand.library.subscriptions.importFeeds(Data(opml.utf8), named: "feeds")
    }

    @Test func validatorsAreEchoedVerbatimAndSurviveA304() async throws {
        try await stand.subscribe(tagged)
        try await stand.refresh(to: HTTPResponse(status: 304))
        #expect(try await stand.refresh().failures.isEmpty)
        let headers = try #require(await stand.transport.requests.last).headers
        #expect(headers["If-None-Match"] == "W/\"v1\"")
        #expect(headers["If-Modified-Since"] == "Tue, 05 Mar 2024 09:00:00 GMT")
        #expect(headers["User-Agent"]?.hasPrefix("Headlines/") == true)
        #expect(try await stand.titles() == ["One"])
    }

    @Test func subscribingFetchesOnceAndAConditionalFeedIsThenFetchedHourly() async throws {
        try await stand.subscribe(tagged)
        #expect(await stand.transport.requests.count == 1)
        #expect(try await !fetches(afterHours: 0.9))
        #expect(try await fetches(afterHours: 0.2))
    }

    @Test func aFeedWithNoValidatorsIsFetchedDaily() async throws {
        try await stand.subscribe(rss([]))
        #expect(try await !fetches(afterHours: 23))
        #expect(try await fetches(afterHours: 2))
    }

    @Test(arguments: [(4 * 3600, 4.0), (30 * 86400, 24.0)])
    func maxAgeIsWaitedOutUpToADay(seconds: Int, hours: Double) async throws {
        try await stand.subscribe(rss([], headers: ["ETag": "a", "Cache-Control": "public, max-age=\(seconds)"]))
        #expect(try await !fetches(afterHours: hours - 0.1))
        #expect(try await fetches(afterHours: 0.2))
    }

    @Test func a304KeepsTheMaxAgeOfTheReplyBeforeIt() async throws {
        try await stand.subscribe(rss([], headers: ["ETag": "a", "Cache-Control": "max-age=14400"]))
        try await stand.refresh(to: HTTPResponse(status: 304))
        #expect(try await !fetches(afterHours: 3.9))
        #expect(try await fetches(afterHours: 0.2))
    }

    @Test(arguments: [
        ["Cache-Control": "max-age=21600", "Age": "7200"],
        ["Date": "Sun, 06 Nov 1994 08:00:00 GMT", "Expires": "Sun, 06 Nov 1994 12:00:00 GMT"],
        ["Date": "Sun, 06 Nov 1994 08:00:00 GMT", "Expires": "Sunday, 06-Nov-94 12:00:00 GMT"],
        ["Date": "Friday, 15-Jan-27 08:00:00 GMT", "Expires": "Fri Jan 15 12:00:00 2027"],
        ["Date": "Sun Nov  6 08:00:00 1994", "Expires": "Sun, 06 Nov 1994 12:00:00 GMT"],
        ["Cache-Control": "max-age=14400", "Expires": "0"],
    ])
    func eachWayOfSayingFourHoursIsWaitedOut(fields: [String: String]) async throws {
        try await stand.subscribe(rss([], headers: HTTPHeaders(fields.merging(["ETag": "a"]) { $1 })))
        #expect(try await !fetches(afterHours: 3.9))
        #expect(try await fetches(afterHours: 0.2))
    }

    @Test func anExpiredJSONFeedIsFetchedOnlyWhenTheUserAsks() async throws {
        try await stand.subscribe(
            .text(#"{"version": "https://jsonfeed.org/version/1.1", "expired": true, "items": []}"#))
        #expect(try await !fetches(afterHours: 48))
        #expect(try await stand.refresh(to: tagged).updatedCount == 1)
        #expect(try await fetches(afterHours: 2))
    }

    @Test func aMoveFromHTTPSToHTTPIsFollowedButNotRemembered() async throws {
        try await stand.subscribe(tagged)
        await stand.serve(tagged, at: "http://example.com/feed")
        let report = try await stand.refresh(
            to: HTTPResponse(status: 301, headers: ["Location": "http://example.com/feed"]))
        #expect(report.updatedCount == 1)
        #expect(try await stand.feed().url == Newsstand.address)
    }

    @Test(arguments: [HTTPError.Reason.cutOff, .timedOut])
    func aCutOrSlowReplyIsTriedAgainInAMinute(reason: HTTPError.Reason) async throws {
        try await stand.subscribe(tagged)
        await stand.transport.fail(reason)
        #expect(try await stand.refresh().failures.count == 1)
        #expect(try await fetches(afterHours: 0.02))
        #expect(try await stand.feed().failure == nil)
    }

    @Test(arguments: [true, false]) func aFeedThatIsAskedAloneIsJudgedBesideAWitness(isOnline: Bool) async throws {
        let others = (0..<3).map { "https://host\($0).example/feed" }
        try await stand.subscribe(tagged)
        for address in others { try await stand.subscribe(rss([]), at: address) }
        for address in [Newsstand.address] + (isOnline ? [] : others) { await stand.serve(nil, at: address) }
        stand.advance(hours: 2)
        #expect(try await (stand.refresh(.scheduled).outage == nil) == isOnline)
        #expect(try await stand.library.subscriptions.all().count { $0.failure != nil } == (isOnline ? 1 : 0))
        #expect(await stand.transport.requests.count == 6)
    }

    @Test func anOutageIsChargedToNoFeedButADeadHostIs() async throws {
        let addresses = (0..<4).map { "https://host\($0).example/feed" }
        for address in addresses { try await stand.subscribe(tagged, at: address) }
        let timeline = stand.library.summaries.timeline(of: .everything)
        for address in addresses { await stand.serve(nil, at: address) }
        for _ in 0..<2 {
            let report = try await stand.refresh()
            #expect(
                report.outage?.message == "4 feeds could not be reached. Check the connection."
                    && report.failures.isEmpty)
        }
        #expect(try await timeline.current?.connectivity == .lost)
        #expect(try await stand.library.subscriptions.all().allSatisfy { $0.failure == nil })

        for address in addresses.dropFirst() { await stand.serve(tagged, at: address) }
        #expect(try await stand.refresh(.due).updatedCount == 3)
        // Asked alone, the dead one does not look like an outage.
        #expect(try await fetches(afterHours: 0.1))
        #expect(try await timeline.current?.connectivity == .online)
        #expect(try await stand.library.subscriptions.all().compactMap(\.failure?.reason) == [.offline])
    }

    @Test(arguments: [(301, true), (308, true), (302, false), (307, false)])
    func onlyPermanentRedirectsAreRemembered(status: Int, isRemembered: Bool) async throws {
        let moved = "https://new.example/feed"
        try await stand.subscribe(tagged)
        await stand.serve(tagged, at: moved)
        try await stand.refresh(to: HTTPResponse(status: status, headers: ["Location": moved]))
        #expect(try await stand.feed().url == (isRemembered ? moved : Newsstand.address))
        #expect(try await stand.library.subscriptions.add(Newsstand.address).isNew == false)
    }

    @Test func aGoneFeedIsNoLongerFetchedAndKeepsItsArticles() async throws {
        try await stand.subscribe(tagged)
        try await stand.refresh(to: HTTPResponse(status: 410))
        try await stand.refresh()
        #expect(try await !fetches(afterHours: 1000))
        #expect(await stand.transport.requests.count == 2)
        #expect(try await stand.feed().failure?.message.contains("410") == true)
        #expect(try await stand.titles() == ["One"])
    }

    @Test(arguments: [(429, "7200", 2.0), (503, "Fri, 15 Jan 2027 11:00:00 GMT", 3.0), (429, "99999999", 48.0)])
    func retryAfterHoldsBackEvenAForcedRefreshOfThatHost(status: Int, value: String, hours: Double) async throws {
        try await stand.subscribe(tagged)
        try await stand.subscribe(tagged, at: "https://example.com/sibling")
        try await stand.subscribe(tagged, at: "https://other.example/feed")
        try await stand.refresh(to: HTTPResponse(status: status, headers: ["Retry-After": value]))
        stand.advance(hours: hours - 0.1)
        let held = try await stand.refresh(to: tagged)
        #expect((held.postponed.count, held.updatedCount) == (2, 1))
        stand.advance(hours: 0.2)
        #expect(try await stand.refresh().updatedCount == 3)
    }

    @Test func aFailingFeedBacksOffAndRecovers() async throws {
        try await stand.subscribe(tagged)
        try await stand.refresh(to: HTTPResponse(status: 500))
        for hours in [1.0, 2, 4, 8, 16, 24, 24] {
            #expect(try await !fetches(afterHours: hours - 0.1))
            #expect(try await fetches(afterHours: 0.2))
        }
        #expect(try await stand.feed().failure?.message.contains("answered 500") == true)
        try await stand.refresh(to: tagged)
        #expect(try await stand.feed().failure == nil)
    }

    @Test func anUnreachableFeedIsDueAsSoonAsTheConnectionMayBeBack() async throws {
        try await stand.subscribe(tagged)
        await stand.serve(nil)
        #expect(try await stand.refresh().outage != nil)
        #expect(try await stand.refresh(to: tagged, .due).updatedCount == 1)
    }

    @Test(arguments: [
        ("<!doctype html><html><body>Sorry</body></html>", "web page"), ("<rss><channel><item><title>Half", "cut off"),
    ])
    func aWebPageOrACutOffFileIsNamedAndChangesNothing(body: String, complaint: String) async throws {
        try await stand.subscribe(tagged)
        let before = try await stand.articles()
        let report = try await stand.refresh(to: .text(body, headers: ["ETag": "broken"]))
        #expect(report.failures.first?.failure.message.contains(complaint) == true)
        #expect(try await stand.articles() == before)
        try await stand.refresh(to: tagged)
        #expect(await stand.transport.requests.last?.headers["If-None-Match"] == "W/\"v1\"")
    }

    @Test func sixRequestsGoToOneHostAndStalledOnesHoldUpNoOtherHost() async throws {
        try await importFeeds((0..<10).map { "https://slow.example/\($0)" } + ["https://quick.example/feed"])
        await stand.transport.handle(nil)
        async let report = stand.library.refresher.refresh(.forced)
        try await stand.transport.waitForRequests(7)
        let quick = try #require(await stand.requestedAddresses.firstIndex(of: "https://quick.example/feed"))
        await stand.transport.reply(to: quick, with: tagged)
        try await waitUntil("the quick feed shows") { try await stand.titles() == ["One"] }
        #expect(await stand.transport.requests.count == 7)
        for _ in 0..<10 { await stand.transport.reply(rss([])) }
        #expect(try await report.updatedCount == 11)
    }

    @Test func aPublishersRedirectCannotLeadToAPrivateAddress() async throws {
        try await stand.subscribe(tagged)
        let report = try await stand.refresh(
            to: HTTPResponse(status: 302, headers: ["Location": "http://localhost/feed"]))
        #expect(report.failures.count == 1)
        #expect(await !stand.requestedAddresses.contains("http://localhost/feed"))
    }

    @Test func upkeepRefreshesOnItsTimer() async throws {
        try await stand.subscribe(tagged)
        let upkeep = Upkeep(stand.library, refreshingEvery: .seconds(60), clock: stand.clock)
        try await waitUntil("the timer waits") { !stand.clock.pendingSleeps.isEmpty }
        await stand.serve(rss([.named("Two", day: 6)]))
        stand.advance(hours: 2)
        try await waitUntil("the new article arrives") { try await stand.titles() == ["Two", "One"] }
        withExtendedLifetime(upkeep) {}
    }
}
