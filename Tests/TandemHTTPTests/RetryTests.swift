import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

struct RetryTests {
    let transport = ScriptedTransport()
    let clock = TestClock()
    let url = address("https://api.example/things")
    var http: HTTPClient { HTTPClient(transport: transport, clock: clock) }

    /// The wait before the next attempt, as opposed to the deadline of one.
    func nextWait() async throws -> Duration {
        try await waitUntil { clock.pendingSleeps.contains { $0 <= .seconds(5) } }
        return try #require(clock.pendingSleeps.first)
    }

    @Test func waitsLongerEachTimeAndThenGivesUp() async throws {
        await transport.handle { _ in .text("", status: 503) }
        let sending = Task { try await http.send(HTTPRequest(url: url)) }
        for longest in [Duration.milliseconds(400), .milliseconds(800)] {
            let wait = try await nextWait()
            #expect((longest / 2...longest).contains(wait))
            clock.advance(by: wait)
        }
        #expect(await failure(HTTPError.self) { try await sending.value }?.response?.status == 503)
        #expect(await transport.requests.count == 3)
    }

    @Test func waitsOutAShortRetryAfter() async throws {
        await transport.reply(.text("", status: 429, headers: ["Retry-After": "3"]), .text("ok"))
        let sending = Task { try await http.send(HTTPRequest(url: url)) }
        #expect(try await nextWait() == .seconds(3))
        clock.advance(by: .seconds(3))
        #expect(try await sending.value.status == 200)
    }

    @Test(arguments: [(429, nil), (429, "3600"), (503, "Fri, 01 Jan 2100 00:00:00 GMT"), (500, nil), (404, nil)])
    func failsAtOnceWhenWaitingWouldNotHelp(status: Int, retryAfter: String?) async {
        var reply = HTTPResponse(status: status)
        reply.headers["Retry-After"] = retryAfter
        await transport.reply(reply)
        #expect(
            await failure(HTTPError.self) { try await http.send(HTTPRequest(url: url)) }?.response?.status == status)
        #expect(await transport.requests.count == 1)
    }

    @Test func repeatsAPostOnlyIfItHasAnIdempotencyKey() async throws {
        await transport.fail(.cutOff)
        #expect(await failure(HTTPError.self) { try await http.send(HTTPRequest(.post, url: url)) }?.reason == .cutOff)

        await transport.fail(.cutOff)
        await transport.reply(.text("ok"))
        let sending = Task { try await http.send(HTTPRequest(.post, url: url, headers: ["Idempotency-Key": "k"])) }
        clock.advance(by: try await nextWait())
        #expect(try await sending.value.status == 200)
        #expect(await transport.requests.map { $0.headers["Idempotency-Key"] } == [nil, "k", "k"])
    }

    @Test func cancellingEndsTheWait() async throws {
        await transport.reply(.text("", status: 503))
        let sending = Task { try await http.send(HTTPRequest(url: url)) }
        _ = try await nextWait()
        sending.cancel()
        await #expect(throws: CancellationError.self) { try await sending.value }
    }

    @Test func silenceMeetsTheDeadline() async throws {
        let sending = Task { try await http.send(HTTPRequest(url: url)) }
        try await clock.advanceWhenSleeping(by: .seconds(30))
        await #expect(throws: HTTPError(.timedOut, url: url)) { try await sending.value }
    }

    @Test(arguments: [("120", 120.0), ("Thu, 01 Jan 1970 01:00:00 GMT", 3600), ("soon", nil), ("-5", nil)])
    func readsBothFormsOfRetryAfter(value: String, seconds: Double?) {
        let date = HTTPResponse(headers: ["Retry-After": value]).retryDate(now: Date(timeIntervalSince1970: 0))
        #expect(date?.timeIntervalSince1970 == seconds)
    }
}
