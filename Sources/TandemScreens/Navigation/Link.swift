import TandemEssentials

/// A deep link: a path and a query, the same in a browser's address bar and behind an app's URL scheme.
public struct Link: Equatable, Sendable, CustomStringConvertible {
    /// The segments of the path, unescaped.
    public var path: [String]
    /// The query items, unescaped.
    public var query: [String: String]

    /// Creates a link from its parts.
    public init(path: [String] = [], query: [String: String] = [:]) {
        self.path = path
        self.query = query
    }

    /// Reads `/feed/3?q=tea`, `https://example.com/feed/3` or `myapp://feed/3`.
    public init(_ text: String) {
        let parts = URLComponents(string: text)
        let isWeb = ["http", "https", nil].contains(parts?.scheme?.lowercased())
        let segments = (parts?.percentEncodedPath ?? "").split(separator: "/").compactMap(\.percentDecoded)
        path = (isWeb ? [] : [parts?.host ?? ""].filter { !$0.isEmpty }) + segments
        query = Dictionary((parts?.queryItems ?? []).map { ($0.name, $0.value ?? "") }) { first, _ in first }
    }

    /// The link as an escaped path and query, such as `/feed/3?q=tea`.
    public var description: String {
        let items = query.sorted { $0.key < $1.key }.map { "\(Self.escape($0.key))=\(Self.escape($0.value))" }
        return "/" + path.map(Self.escape).joined(separator: "/")
            + (items.isEmpty ? "" : "?" + items.joined(separator: "&"))
    }

    private static func escape(_ text: String) -> String {
        text.percentEncoded(keeping: "-._~!$()*,:@")
    }
}
