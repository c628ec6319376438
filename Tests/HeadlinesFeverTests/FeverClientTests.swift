import Foundation
import HeadlinesSyncService
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

@testable import HeadlinesFever

struct FeverClientTests {
    let transport = ScriptedTransport()
    var http: HTTPClient {
        var http = HTTPClient(transport: transport)
        http.retryPolicy = .never
        return http
    }
    var client: FeverClient {
        FeverClient(http: http, login: ServerLogin(endpoint: address("https://r.example/fever/"), key: Secret("k")))
    }

    func reply(_ fields: String) -> HTTPResponse { .text(#"{"api_version":3,"auth":"1",\#(fields)}"#) }

    func items(_ ids: some Sequence<Int64>, saved: Bool = false) -> HTTPResponse {
        reply(#""items":[\#(ids.map { #"{"id":\#($0),"feed_id":1,"is_saved":\#(saved)}"# }.joined(separator: ","))]"#)
    }

    func serve(at endpoint: String) async {
        await transport.handle { request in
            guard request.url.absoluteString == "\(endpoint)?api=" else { return .text("<html>", status: 404) }
            return .text(#"{"api_version":3,"auth":\#(request.text == "api_key=\(MD5.hex(of: "ada:pass"))" ? 1 : 0)}"#)
        }
    }

    func signIn(_ typed: String, password: String = "pass") async throws -> ServerLogin {
        try await FeverClient.signIn(http: http, address: typed, user: "ada", password: Secret(password))
    }

    @Test(arguments: [
        ("", "d41d8cd98f00b204e9800998ecf8427e"), ("abc", "900150983cd24fb0d6963f7d28e17f72"),
        ("message digest", "f96b697d7cb7938d525a2f31aaf161d0"),
        (String(repeating: "1234567890", count: 8), "57edf4a22be3c955ac49da2e2107b67a"),
        (String(repeating: "a", count: 55), "ef1772b6dff9a122358552954ad0df65"),
        (String(repeating: "é", count: 28), "20b0102488adc14d6375a20e9e1ed8b3"),
    ])
    func digestMatchesKnownValues(text: String, digest: String) { #expect(MD5.hex(of: text) == digest) }

    @Test(arguments: [
        (" r.example ", "https://r.example/fever/"), ("HTTP://r.example:8080/", "http://r.example:8080/fever/"),
        ("localhost:5000", "http://localhost:5000/fever/"), ("r.example/rss", "https://r.example/rss/api/fever.php"),
        ("https://r.example/rss/i/?a=reader#top", "https://r.example/rss/api/fever.php"),
        ("https://r.example/plugins/fever/?api", "https://r.example/plugins/fever/"),
    ])
    func findsTheAPIFromWhatAUserTypesAndSendsTheKeyOnlyThere(typed: String, endpoint: String) async throws {
        await serve(at: endpoint)
        #expect(try await signIn(typed).endpoint == address(endpoint))
        #expect(await transport.requests.filter { $0.body != nil }.count == 1)
    }

    @Test func signInSaysWhatIsWrong() async throws {
        await serve(at: "https://r.example/fever/")
        let error = await failure(SyncError.self) { try await signIn("r.example", password: "guess") }
        #expect(error?.description.contains("wrong user name or password") == true)
        await #expect(throws: SyncError.noAPI(name: "Fever", host: "blog.example")) { try await signIn("blog.example") }
        for typed in ["", "ftp://r.example", "two words"] {
            await #expect(throws: SyncError.badAddress) { try await signIn(typed) }
        }
        await transport.fail(.unreachable)
        #expect(
            await failure(HTTPError.self) { try await signIn("r.example") }?.description.contains("not be reached")
                == true)
    }

    @Test func readsNumbersWrittenAsStringsAndTheReverse() async throws {
        await transport.reply(
            reply(#""groups":[{"id":"7","title":2024}],"feeds_groups":[{"group_id":7,"feed_ids":3}]"#),
            reply(#""feeds":[{"id":"3","title":"Lab","url":"https://lab.example/feed"},{"id":4,"title":null}]"#),
            reply(
                #""items":[{"id":"1700000000123456","feed_id":"3","is_read":"1","is_saved":0,"created_on_time":"60"},7]"#
            ),
            reply(#""unread_item_ids":"1, 2,""#), reply(#""saved_item_ids":"""#))
        #expect(try await client.feeds().map(\.folder) == ["2024", nil])
        let item = try #require(try await client.items(after: 1).first)
        #expect(item.id == 1_700_000_000_123_456 && item.feedID == 3 && item.isRead && !item.isStarred)
        #expect(item.content.published == Date(timeIntervalSince1970: 60))
        let listing = try await client.listing()
        #expect([listing.unread, listing.starred] == [[1, 2], []])
    }

    @Test(arguments: [#""other":1"#, #""unread_item_ids":"1,x""#])
    func missingOrGarbledListIsNeverAnEmptyOne(fields: String) async {
        await transport.reply(reply(fields))
        await #expect(throws: HTTPError.self) { try await client.unreadIDs() }
    }

    /// In order and dense, in order with IDs that are times, and a feed at a time as Coldsweat sends them.
    @Test(
        arguments: [
            [Int64](1...230), (1...230).map { 1_700_000_000_000_000 + $0 * 1_000_003 },
            (1...230).sorted { ($0 % 4, $0) < ($1 % 4, $1) }, Array(1...30) + Array(61...230) + Array(31...60),
        ] as [[Int64]])
    func pagingMissesNoItemInWhateverOrderTheServerPicksThem(stored: [Int64]) async throws {
        await transport.handle { request in
            let since = request.query("since_id").flatMap { Int64($0) }
            let asked = request.query("with_ids")?.split(separator: ",").compactMap { Int64($0) } ?? []
            return items(stored.filter { id in since.map { id > $0 } ?? asked.contains(id) }.prefix(50))
        }
        var seen: [Int64] = []
        while case let page = try await client.items(after: seen.last ?? 0), !page.isEmpty { seen += page.map(\.id) }
        #expect(seen == stored.sorted())
        #expect(await transport.requests.count <= 16)
        #expect(try await client.items(withIDs: stored).count == stored.count)
    }

    @Test func savingTwiceIsSentOnce() async throws {
        await transport.reply(items([5]), reply(#""a":1"#), items([5], saved: true))
        for _ in 0..<2 { _ = try await client.send([Mark(remoteID: 5, flag: .starred, isOn: true)]) }
        #expect(
            await transport.requests.map(\.text).filter { $0.contains("mark") } == ["api_key=k&mark=item&as=saved&id=5"]
        )
    }

    @Test func itemIsGoneOnlyIfTheServerItselfSaysSo() async throws {
        await transport.reply(
            HTTPResponse(status: 404), items([]), HTTPResponse(status: 404), HTTPResponse(status: 404))
        let mark = Mark(remoteID: 5, flag: .read, isOn: true)
        #expect(try await client.send([mark]).gone == [5])
        #expect(
            await failure(HTTPError.self) { try await client.send([mark]) }?.description.contains("404") == true)
    }
}
