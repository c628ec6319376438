import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

struct RedirectCookieTests {
    @Test(
        arguments: [
            ("a=1; Path=/", "https://www.site.example/next", "a=1"),
            ("a=1; Expires=Thu, 01 Jan 2099 00:00:00 GMT, b=2", "https://www.site.example/", "a=1; b=2"),
            ("a=1; Domain=.site.example", "https://consent.site.example/", "a=1"),
            ("a=1", "https://consent.site.example/", nil), ("a=1; Domain=other.example", "https://other.example/", nil),
            ("a=1; Domain=example", "https://other.example/", nil), ("a=1; Secure", "http://www.site.example/", nil),
            ("a=1; Path=/app", "https://www.site.example/apple", nil),
            ("a=1; Max-Age=0", "https://www.site.example/", nil),
        ] as [(String, String, String?)])
    func aCookieGoesWhereABrowserWouldSendItAndEndsWithItsChain(field: String, next: String, sent: String?) async throws
    {
        let server = ScriptedTransport()
        let redirect = HTTPResponse(status: 302, headers: ["Set-Cookie": field, "Location": next])
        await server.reply(redirect, .text("Here"), .text("Here"))
        let client = HTTPClient(transport: server)
        _ = try await client.send(HTTPRequest(url: address("https://www.site.example/gate")))
        _ = try await client.send(HTTPRequest(url: address(next)))
        #expect(await server.requests.map { $0.headers["Cookie"] } == [nil, sent, nil])
    }
}
