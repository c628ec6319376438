import Foundation
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

struct PagesTests {
    let transport = ScriptedTransport()
    var http: HTTPClient {
        HTTPClient(transport: transport, baseURL: address("https://a.example"), credential: .bearer(Secret("t")))
    }

    func all(_ pages: HTTPPages<Int>) async throws -> [[Int]] { try await pages.reduce(into: []) { $0.append($1) } }

    @Test(arguments: [
        (#"<https://a.example/b?x=1,2>; rel="next""#, "https://a.example/b?x=1,2"),
        (#"<https://a.example/1>; rel=prev, <https://a.example/3>; REL="last Next""#, "https://a.example/3"),
        (#"<https://a.example/1>; title="a, <b>; rel=next"; rel="prev""#, nil),
        ("", nil),
    ])
    func findsTheNextLink(field: String, expected: String?) {
        #expect(HTTPResponse.text("", headers: ["Link": field]).link("next")?.absoluteString == expected)
    }

    @Test func followsLinksToTheEndAndNeverLeavesTheServer() async throws {
        await transport.reply(
            .text("[1,2]", headers: ["Link": "</more?limit=2&after=2>; rel=next"]),
            .text("[3,4]", headers: ["Link": "<http://internal:3000/x?limit=2&after=4>; rel=next"]), .text("[5]"))
        #expect(
            try await all(http.pages(of: Endpoint(.get, "list", query: ["limit": "2"]))) == [[1, 2], [3, 4], [5]])
        #expect(
            await transport.requests.map(\.url.absoluteString) == [
                "https://a.example/list?limit=2", "https://a.example/more?limit=2&after=2",
                "https://a.example/list?limit=2&after=4",
            ])
    }

    @Test func linksThatGoRoundInACircleFail() async {
        await transport.handle { _ in .text("[1]", headers: ["Link": "<?page=2>; rel=next"]) }
        let error = await failure(HTTPError.self) { try await all(http.pages(of: Endpoint(.get, "list"))) }
        #expect(error?.reason == .malformed("pages that lead back to an earlier one"))
    }

    @Test(arguments: [(["X-Total-Count": "3"], 2), ([:], 3)] as [(HTTPHeaders, Int)])
    func numberedPagesEndAtTheTotalOrElseAtAnEmptyOne(headers: HTTPHeaders, requestCount: Int) async throws {
        await transport.handle { .text(["1": "[1,2]", "2": "[3]"][$0.query("page")] ?? "[]", headers: headers) }
        let pages = http.pages(from: 1) { Endpoint<[Int]>(.get, "list", query: ["page": String($0), "limit": "100"]) }
        #expect(try await all(pages).flatMap { $0 } == [1, 2, 3])
        #expect(await transport.requests.count == requestCount)
    }
}
