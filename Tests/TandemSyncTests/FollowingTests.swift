import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

/// A pager over pages whose headers say where the list goes on.
struct FollowingTests {
    let shelf = Shelf()
    var http: HTTPClient {
        HTTPClient(
            transport: shelf.server, baseURL: address("https://books.invalid"),
            credential: .query("key", Secret("hunter2")))
    }

    func books(_ ids: Int..., headers: HTTPHeaders = [:]) throws -> HTTPResponse {
        HTTPResponse(status: 200, headers: headers, body: try HTTPResponse.json(ids.map { Book(id: $0) }).body)
    }

    @Test func resumesFromALinkWhoseKeysAreNotStored() async throws {
        let source = PageSource<Book>.following(http.pages(of: Endpoint(.get, "books", query: ["pin": "hunter3"])))
        await shelf.server.reply(
            try books(1, 2, headers: ["Link": "</books?pin=hunter3&key=hunter2&page=2>; rel=next"]))
        try await shelf.pager(source: source).refresh()
        #expect(try await shelf.column("SELECT cursor LIKE '%hunter%' FROM tandemListPasses") == [0])

        await shelf.server.reply(try books(3))
        #expect(try await !shelf.pager(source: source).loadMore())
        #expect(try await shelf.listed() == [1, 2, 3])
        #expect(await shelf.server.requests.last?.url.query() == "pin=hunter3&page=2&key=hunter2")
    }

    @Test func serverThatStopsShortOfItsTotalSweepsNothing() async throws {
        await shelf.stock(1...4)
        try await shelf.pager().loadAll()
        let total: HTTPHeaders = ["X-Total-Count": "4"]
        await shelf.server.reply(try books(1, 2, headers: total), try books(headers: total))
        let pages = http.pages(from: 1) { Endpoint<[Book]>(.get, "books", query: ["page": String($0)]) }
        #expect(try await shelf.pager(source: .following(pages)).loadAll().end == .capped)
        #expect(try await shelf.listed() == [1, 2, 3, 4])
    }
}
