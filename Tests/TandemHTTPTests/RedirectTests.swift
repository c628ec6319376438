import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

/// Every address here is only ever given to the scripted transport, which opens no socket and looks up no name.
struct RedirectTests {
    let transport = ScriptedTransport(hosts: [
        "public.example": ["203.0.113.7"], "inside.example": ["10.0.0.5"], "mixed.example": ["203.0.113.7", "::1"],
    ])
    let start = address("https://public.example/a")
    var http: HTTPClient { HTTPClient(transport: transport, credential: .bearer(Secret("token"))) }

    func moved(_ status: Int, to location: String) -> HTTPResponse {
        HTTPResponse(status: status, headers: ["Location": location])
    }

    func guarded(except host: String? = nil) -> HTTPClient {
        var http = http
        http.addressPolicy = .publicOnly(exceptHost: host)
        return http
    }

    @Test func remembersOnlyThePermanentStartOfAChain() async throws {
        await transport.reply(moved(301, to: "/b"), moved(302, to: "c"), moved(308, to: "/d"), .text("ok"))
        let response = try await http.send(HTTPRequest(url: start))
        #expect(response.url == address("https://public.example/d"))
        #expect(response.permanentURL == address("https://public.example/b"))
    }

    @Test func refusesALoop() async {
        await transport.handle { _ in moved(302, to: "/a") }
        await #expect(throws: HTTPError(.tooManyRedirects, url: start)) { try await http.send(HTTPRequest(url: start)) }
        #expect(await transport.requests.count == 11)
    }

    @Test(arguments: [
        ("https://PUBLIC.example:443/b", true), ("https://other.example/", false), ("http://public.example/", false),
        ("https://public.example:8443/", false), ("//sub.public.example/", false),
    ])
    func credentialsStayWithTheirOrigin(location: String, areKept: Bool) async throws {
        await transport.reply(moved(302, to: location), .text("ok"))
        _ = try await http.send(HTTPRequest(url: start, headers: ["X-Key": "k"], validators: Validators(etag: "1")))
        let headers = try #require(await transport.requests.last).headers
        #expect((headers["Authorization"] != nil) == areKept && (headers["X-Key"] != nil) == areKept)
        #expect(headers["If-None-Match"] == "1")
    }

    @Test(arguments: [(303, HTTPMethod.get), (302, .get), (307, .post), (308, .post)])
    func postBecomesGetOnlyWhereTheStatusSaysSo(status: Int, method: HTTPMethod) async throws {
        await transport.reply(moved(status, to: "/b"), .text("ok"))
        _ = try await http.send(HTTPRequest(.post, url: start, body: Data([1])))
        let last = try #require(await transport.requests.last)
        #expect(last.method == method && (last.body != nil) == (method == .post))
    }

    @Test func bodyNeverFollowsToAnotherOrigin() async {
        await transport.reply(moved(307, to: "https://other.example/"))
        let error = await failure(HTTPError.self) {
            try await http.send(HTTPRequest(.post, url: start, body: Data([1])))
        }
        #expect(error?.reason == .refusedAddress)
        #expect(await transport.requests.count == 1)
    }

    @Test(arguments: [
        "http://127.0.0.1/", "http://127.1/", "http://0x7f000001/", "http://2130706433/", "http://localhost./",
        "http://[::1]/", "http://[::ffff:10.0.0.1]/", "http://[fe80::1]/", "http://[fd00::1]/", "http://169.254.0.9/",
        "http://192.168.1.1/", "http://172.16.0.1/", "http://0.0.0.0/", "http://inside.example/",
        "http://mixed.example/", "file:///note", "ftp://public.example/",
    ])
    func publisherCannotLeadToAPrivateAddress(target: String) async {
        await transport.handle { $0.url == start ? moved(302, to: target) : .text("reached") }
        for url in [address(target), start] {
            #expect(
                await failure(HTTPError.self) { try await guarded().send(HTTPRequest(url: url)) }?.reason
                    == .refusedAddress)
        }
        #expect(await transport.requests.map(\.url) == [start])
    }

    @Test func feedsOwnHostMayBePrivate() async throws {
        await transport.reply(.text("ok"))
        let request = HTTPRequest(url: address("http://inside.example/picture"))
        #expect(try await guarded(except: "Inside.Example").send(request).status == 200)
    }
}
