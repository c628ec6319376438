import Foundation
import HeadlinesFeeds
import HeadlinesReader
import HeadlinesSyncService
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

/// The wire alone. `AccountTests` and the simulation run it against whole servers.
struct ReaderClientTests {
    let transport = ScriptedTransport()
    var http: HTTPClient {
        var http = HTTPClient(transport: transport)
        http.retryPolicy = .never
        return http
    }
    var client: ReaderClient {
        ReaderClient(http: http, login: ServerLogin(endpoint: address("https://r.example"), key: Secret("k")))
    }

    func signIn(_ typed: String) async throws -> ServerLogin {
        try await ReaderClient.signIn(http: http, address: typed, user: "ada", password: Secret("p&ss"))
    }

    @Test(arguments: [
        ("r.example", "https://r.example"), ("https://r.example/mini/unread?page=2", "https://r.example/mini"),
        ("r.example/rss/i/", "https://r.example/rss/api/greader.php"),
        ("r.example/p/api/greader.php", "https://r.example/p/api/greader.php"),
        ("r.example/api/fever.php", "https://r.example/api/greader.php"),
    ])
    func findsTheAPIFromWhatAUserTypesAndSendsThePasswordOnlyThere(typed: String, endpoint: String) async throws {
        await transport.handle { request in
            switch request.url.absoluteString {
            case "\(endpoint)/reader/api/0/token": .text("Unauthorized", status: 401)
            case "\(endpoint)/accounts/ClientLogin": .text("SID=a\r\nLSID=null\r\nAuth=ada/123\r\n")
            default: .text("<html>", status: 404)
            }
        }
        let login = try await signIn(typed)
        #expect(login.endpoint == address(endpoint) && login.key.reveal() == "ada/123")
        #expect(await transport.requests.compactMap { $0.body == nil ? nil : $0.text } == ["Email=ada&Passwd=p%26ss"])
    }

    @Test func aSiteThatAnswersEverythingGetsNoPassword() async {
        await transport.handle { _ in .text("<html>") }
        await #expect(throws: SyncError.noAPI(name: "Google Reader", host: "r.example")) {
            try await signIn("r.example")
        }
        #expect(await transport.requests.allSatisfy { $0.body == nil })
    }

    @Test func aWriteCountsOnlyIfItIsAnsweredWithOK() async {
        await transport.reply(.text("token\n"), .text("[]"))
        await #expect(throws: HTTPError.self) { try await client.send([Mark(remoteID: 26, flag: .read, isOn: false)]) }
        let fields = await transport.requests.last?.text.removingPercentEncoding
        #expect(fields == "T=token&r=user/-/state/com.google/read&i=tag:google.com,2005:reader/item/000000000000001a")
    }

    @Test func readsEnclosuresOfBothServersAndSkipsAnItemThatIsBroken() async throws {
        let item = """
            {"id": "tag:google.com,2005:reader/item/000000000000001a", "origin": {"streamId": "feed/3"}, "published": 60,
             "categories": ["user/7/state/com.google/reading-list", "user/7/state/com.google/starred", "user/7/label/read"],
             "summary": {"content": "<audio src=\\"https://x.example/in?a=1&amp;b=2\\"></audio>"},
             "enclosure": [{"href": "https://x.example/in?a=1&b=2", "type": "audio/mpeg"}, {"url": "", "type": "audio/mpeg"},
                           {"url": "https://x.example/out", "type": "video/mp4"}]}
            """
        await transport.reply(.text("token"), .text(#"{"items": [{"id": 7}, \#(item)]}"#))
        let found = try #require(try await client.items(withIDs: [7, 26]).first)
        #expect(found.id == 26 && found.feedID == 3 && found.isStarred && !found.isRead)
        #expect(found.content.enclosures == [Enclosure(url: "https://x.example/out", type: "video/mp4")])
    }

    @Test func itemsAreGoneOnlyIfTheServerShowsThatItIsWorking() async throws {
        let failure = HTTPResponse.text(#"{"error_message": "no items"}"#, status: 500)
        let client = client
        await transport.reply(.text("token"), failure, .text(#"{"itemRefs": [{"id": "9"}]}"#), .text(#"{"items": []}"#))
        #expect(try await client.items(withIDs: [5]).isEmpty)
        await transport.reply(failure, .text(#"{"itemRefs": [{"id": "9"}]}"#), failure)
        await #expect(throws: HTTPError.self) { try await client.items(withIDs: [5]) }
    }

    @Test func aProxysErrorSaysNothingOfTheItemsEvenIfTheListIsEmpty() async {
        await transport.reply(.text("token"), .text("Oops", status: 500), .text(#"{"itemRefs": []}"#))
        await #expect(throws: HTTPError.self) { try await client.items(withIDs: [5]) }
    }

    @Test func aContinuationThatBringsNothingNewEndsTheList() async throws {
        await transport.handle { _ in .text(#"{"itemRefs": [{"id": "9"}], "continuation": "1"}"#) }
        #expect(try await client.listing().all == [9])
        #expect(await transport.requests.count == 6)
    }
}
