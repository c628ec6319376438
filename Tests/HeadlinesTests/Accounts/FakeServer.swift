import Foundation
import TandemHTTP
import TandemTesting
import TestSupport

/// A self-hosted reader with the habits of Miniflux 2.2.6 or of FreshRSS 1.25, over both of their APIs.
struct FakeServer {
    enum Kind: CaseIterable { case miniflux, freshRSS }

    struct Feed {
        /// Where FreshRSS shows it. Miniflux has only the main stream.
        enum Visibility { case mainStream, categoryOnly, archived }

        var title: String
        var url: String
        var folder: String
        var visibility = Visibility.mainStream
    }

    struct Item {
        let id: Int64
        let feedID: Int64
        var title: String
        var html: String
        var published: Int64
        var enclosure: String?
        var isRead = false
        var isStarred = false

        var link: String { "https://news.example/\(title.filter { $0.isASCII && ($0.isLetter || $0.isNumber) })" }
    }

    static let host = "reader.home"
    static let password = "sesame"

    let kind: Kind
    var feeds: [Int64: Feed] = [:]
    var items: [Int64: Item] = [:]
    /// Its clock, which FreshRSS makes its IDs of.
    var seconds: Int64 = 1_790_000_000
    var isAPIOff = false
    var isDatabaseDown = false
    /// The feeds that the next list of feeds leaves out.
    var omittedFeeds: Set<Int64> = []
    /// The items that the lists of IDs leave out.
    var omittedItems: Set<Int64> = []
    /// The most IDs in a page, as in later versions of Miniflux.
    var pageLimit = Int.max
    private var lastFeedID: Int64 = 0
    private var lastItemID: Int64 = 0

    init(_ kind: Kind) { self.kind = kind }

    var isMiniflux: Bool { kind == .miniflux }
    var sortedItems: [Item] { items.values.sorted { $0.id < $1.id } }

    @discardableResult
    mutating func addFeed(_ title: String, url: String? = nil, folder: String = "News") -> Int64 {
        lastFeedID += 1
        feeds[lastFeedID] = Feed(title: title, url: url ?? "https://news.example/feed\(lastFeedID)", folder: folder)
        return lastFeedID
    }

    @discardableResult
    mutating func addItem(_ title: String, to feedID: Int64, published: Int64? = nil, isRead: Bool = false) -> Int64 {
        lastItemID = max(lastItemID + 1, isMiniflux ? 0 : seconds * 1_000_000 + 1)
        items[lastItemID] = Item(
            id: lastItemID, feedID: feedID, title: title, html: "<p>All about it.</p>", published: published ?? seconds,
            isRead: isRead)
        return lastItemID
    }

    mutating func removeFeed(_ id: Int64) {
        feeds[id] = nil
        items = items.filter { $0.value.feedID != id }
    }

    mutating func answer(_ request: HTTPRequest) throws -> HTTPResponse {
        seconds += 2
        let path = request.url.path()
        if isAPIOff, path.hasPrefix("/api/") { return .text("Service Unavailable!", status: 503) }
        if path == (isMiniflux ? "/fever/" : "/api/fever.php") { return try answerFever(Form(request)) }
        let root = isMiniflux ? "/" : "/api/greader.php/"
        guard path.hasPrefix(root) else { return .text("<html>", status: 404) }
        return try answerReader(request, path: String(path.dropFirst(root.count)))
    }

    // MARK: For both APIs

    mutating func listedFeeds() -> [(id: Int64, feed: Feed)] {
        defer { omittedFeeds = [] }
        return feeds.filter { !omittedFeeds.contains($0.key) }.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }

    /// FreshRSS writes these signs at full width.
    func disguised(_ text: String, _ signs: String = "&<>") -> String {
        guard !isMiniflux else { return text }
        let twins: [Character: Character] = ["&": "＆", "<": "＜", ">": "＞", "/": "／"]
        return String(text.map { signs.contains($0) ? twins[$0] ?? $0 : $0 })
    }

    func json(_ value: Any, status: Int = 200) throws -> HTTPResponse {
        let type = isMiniflux ? "application/json" : "text/html"
        return HTTPResponse(
            status: status, headers: ["Content-Type": type], body: try JSONSerialization.data(withJSONObject: value))
    }
}

/// The fields of a request's query and body.
struct Form {
    private let fields: [(name: String, value: String)]

    /// PHP drops the fields of a body after the thousandth.
    init(_ request: HTTPRequest, limit: Int = .max) {
        let pairs = (request.url.query() ?? "").split(separator: "&") + request.text.split(separator: "&").prefix(limit)
        fields = pairs.map { pair in
            let parts = pair.split(separator: "=", omittingEmptySubsequences: false)
            return (String(parts[0]), parts.dropFirst().first?.removingPercentEncoding ?? "")
        }
    }

    subscript(name: String) -> String? { all(name).last }

    func all(_ name: String) -> [String] { fields.filter { $0.name == name }.map(\.value) }

    func number(_ name: String) -> Int64? { self[name].flatMap { Int64($0) } }
}
