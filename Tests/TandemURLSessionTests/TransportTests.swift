import Foundation
import TandemHTTP
import TandemTesting
import TandemURLSession
import TestSupport
import Testing

/// Real requests to servers on loopback.
@Suite(.timeLimit(.minutes(2))) struct TransportTests {
    let transport = URLSessionTransport()

    /// 100,000 times the letter a, in gzip.
    let gzipped =
        Data(
            base64Encoded: """
                H4sIAAAAAAACA+3BMQEAAADCoKzrX8IaHkABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
                AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAArwaH+uIboIYBAA==
                """, options: .ignoreUnknownCharacters) ?? Data()

    func get(_ server: LoopbackServer, limit: Int = 1 << 20) async throws -> HTTPResponse {
        try await transport.send(HTTPRequest(url: server.url), maximumBodySize: limit)
    }

    @Test(arguments: [HTTPMethod.post, .put, .patch, .delete])
    func carriesMethodHeadersAndBodyBothWays(method: HTTPMethod) async throws {
        let server = try LoopbackServer {
            $1.reply(HTTPResponse(status: 201, headers: ["ETag": "W/\"1\""], body: $0.body ?? Data()))
        }
        defer { server.stop() }
        let body = Data((0..<300_000).map { UInt8(truncatingIfNeeded: $0) })
        let url = address("\(server.url)/a%2Fb?q=%C3%A9")
        let response = try await transport.send(
            HTTPRequest(method, url: url, headers: ["User-Agent": "Test", "X-Key": "k"], body: body),
            maximumBodySize: body.count)
        #expect(response.status == 201 && response.body == body && response.validators.etag == "W/\"1\"")
        let seen = try #require(server.requests.first)
        #expect(seen.method == method && seen.url == url)
        #expect(seen.headers["User-Agent"] == "Test" && seen.headers["X-Key"] == "k")
    }

    @Test func postWithNoBodySaysSo() async throws {
        let server = try LoopbackServer { $1.reply(.text("")) }
        defer { server.stop() }
        _ = try await transport.send(HTTPRequest(.post, url: server.url), maximumBodySize: 10)
        #expect(server.requests.map { $0.headers["Content-Length"] } == ["0"])
    }

    @Test func headWaitsForNoBody() async throws {
        let server = try LoopbackServer { $1.write("HTTP/1.1 200 OK\r\nContent-Length: 5000\r\n\r\n") }
        defer { server.stop() }
        let response = try await transport.send(HTTPRequest(.head, url: server.url), maximumBodySize: 10)
        #expect(response.status == 200 && response.body.isEmpty)
    }

    @Test func followsNoRedirect() async throws {
        let server = try LoopbackServer { $1.reply(.text("", status: 301, headers: ["Location": "/next"])) }
        defer { server.stop() }
        let response = try await get(server)
        #expect(response.status == 301 && response.headers["Location"] == "/next")
        #expect(server.requests.count == 1)
    }

    @Test func keyIsDroppedOnARedirectToAnotherServer() async throws {
        let other = try LoopbackServer { $1.reply(.text("there")) }
        let first = try LoopbackServer { $1.reply(.text("", status: 302, headers: ["Location": "\(other.url)/"])) }
        defer { for server in [first, other] { server.stop() } }
        let http = HTTPClient(transport: transport, credential: .header("X-Api-Key", Secret("k")))
        #expect(try await http.send(HTTPRequest(url: first.url)).body == Data("there".utf8))
        #expect((first.requests + other.requests).map { $0.headers["X-Api-Key"] } == ["k", nil])
    }

    @Test(arguments: ["Basic realm=\"feeds\"", "Bearer"])
    func challengeIsAReplyLikeAnyOther(challenge: String) async throws {
        let server = try LoopbackServer { $1.reply(.text("no", status: 401, headers: ["WWW-Authenticate": challenge])) }
        defer { server.stop() }
        #expect(try await get(server).status == 401)
        #expect(server.requests.count == 1)
    }

    @Test func keepsNoCacheOrCookiesAndShowsA304() async throws {
        let server = try LoopbackServer { request, peer in
            let headers: HTTPHeaders = ["ETag": "\"1\"", "Cache-Control": "max-age=600", "Set-Cookie": "a=b"]
            peer.reply(
                request.headers["If-None-Match"] == nil ? .text("feed", headers: headers) : .text("", status: 304))
        }
        defer { server.stop() }
        let first = try await get(server)
        #expect(try await get(server).status == 200)
        let conditional = HTTPRequest(url: server.url, validators: first.validators)
        #expect(try await transport.send(conditional, maximumBodySize: 10).isNotModified)
        #expect(server.requests.map { $0.headers["Cookie"] } == [nil, nil, nil])
        #expect(server.connectionCount == 1)
    }

    @Test func limitCountsTheBodyAfterDecompression() async throws {
        let server = try LoopbackServer { [gzipped] in
            $1.reply(HTTPResponse(headers: ["Content-Encoding": "gzip"], body: gzipped))
        }
        defer { server.stop() }
        #expect(try await get(server, limit: 100_000).body == Data(repeating: UInt8(ascii: "a"), count: 100_000))
        await #expect(throws: HTTPError(.tooLarge(limit: 99_999))) { try await get(server, limit: 99_999) }
    }

    @Test func endlessBodiesAreRefusedAndHungUpOn() async throws {
        let server = try LoopbackServer { _, peer in
            peer.write("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n")
            while peer.write(Data(count: 1 << 16)) {}
        }
        defer { server.stop() }
        await withTaskGroup(of: Void.self) { group in
            for _ in 0..<6 {
                group.addTask { await #expect(throws: HTTPError(.tooLarge(limit: 1 << 20))) { try await get(server) } }
            }
        }
        try await waitUntil("the client hangs up") { server.openConnectionCount == 0 }
    }

    @Test func bodyThatNeverFinishesMeetsTheDeadline() async throws {
        let server = try LoopbackServer { $1.write("HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\ndrip") }
        defer { server.stop() }
        let clock = TestClock()
        let sending = Task {
            try await HTTPClient(transport: transport, clock: clock).send(HTTPRequest(url: server.url))
        }
        try await waitUntil { server.requests.count == 1 }
        try await clock.advanceWhenSleeping(by: .seconds(30))
        #expect(await failure(HTTPError.self) { try await sending.value }?.reason == .timedOut)
        try await waitUntil("the client hangs up") { server.openConnectionCount == 0 }
    }

    @Test(arguments: [
        "", "HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\nhalf",
        "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\n",
    ])
    func replyThatEndsEarlyIsCutOff(sent: String) async throws {
        let server = try LoopbackServer { _, peer in
            peer.write(sent)
            peer.hangUp()
        }
        defer { server.stop() }
        await #expect(throws: HTTPError(.cutOff)) { try await get(server) }
    }

    @Test func opensOnlyWebAddresses() async throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appendingPathComponent("note")
        try Data("private".utf8).write(to: file)
        await #expect(throws: HTTPError(.refusedAddress)) {
            try await transport.send(HTTPRequest(url: file), maximumBodySize: 100)
        }
    }

    @Test func survivesAThousandRacingCancels() async throws {
        let server = try LoopbackServer { $1.reply(HTTPResponse(body: Data(count: 20_000))) }
        defer { server.stop() }
        let outcomes = Shared((answered: 0, cancelled: 0))
        try await withThrowingTaskGroup(of: Void.self) { group in
            for lane in 0..<10 {
                group.addTask {
                    for round in 0..<100 {
                        let sending = Task { try await get(server) }
                        for _ in 0..<(round * lane) % 200 { await Task.yield() }
                        sending.cancel()
                        do {
                            let response = try await sending.value
                            #expect(response.body.count == 20_000)
                            outcomes.update { $0.answered += 1 }
                        } catch is CancellationError {
                            outcomes.update { $0.cancelled += 1 }
                        }
                    }
                }
            }
            try await group.waitForAll()
        }
        #expect(outcomes.value.answered + outcomes.value.cancelled == 1000 && outcomes.value.cancelled > 0)
        #expect(try await get(server).status == 200)
    }

    #if os(Linux)
        @Test func postWhoseReplyIsLostIsNotSentAgain() async throws {
            let server = try LoopbackServer { $0.method == .get ? $1.reply(.text("")) : $1.hangUp() }
            defer { server.stop() }
            _ = try await get(server)
            await #expect(throws: HTTPError(.cutOff)) {
                try await transport.send(HTTPRequest(.post, url: server.url, body: Data([1])), maximumBodySize: 10)
            }
            #expect(server.requests.map(\.method) == [.get, .post])
        }

        @Test func endlessHeadersAreRefused() async throws {
            let server = try LoopbackServer { _, peer in
                peer.write("HTTP/1.1 200 OK\r\n")
                while peer.write("X-Filler: \(String(repeating: "x", count: 1000))\r\n") {}
            }
            defer { server.stop() }
            await #expect(throws: HTTPError(.malformed("more than 256 KB of headers"))) { try await get(server) }
        }

        @Test func interimReplyIsSkippedAndRepeatedFieldsAreJoined() async throws {
            let server = try LoopbackServer { _, peer in
                peer.write("HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 0\r\n")
                peer.write("Cache-Control: public\r\nCache-Control: max-age=5\r\n\r\n")
            }
            defer { server.stop() }
            let response = try await get(server)
            #expect(response.status == 200 && response.headers["Link"] == nil && response.maxAge == 5)
        }

        @Test func releasingTheTransportClosesItsConnections() async throws {
            let server = try LoopbackServer { $1.reply(.text("")) }
            defer { server.stop() }
            _ = try await URLSessionTransport().send(HTTPRequest(url: server.url), maximumBodySize: 10)
            try await waitUntil("the client hangs up") { server.openConnectionCount == 0 }
        }
    #endif
}
