import TandemEssentials

/// The pages of a list whose replies say in their headers where it goes on. Each is fetched when it is asked for.
///
///     for try await issues in http.pages(of: Tracker.listIssues(limit: 50)) { … }
public struct HTTPPages<Item: Sendable>: AsyncSequence, Sendable {
    package struct Step: Sendable {
        package let items: [Item]
        /// Where the next page is. It holds no credential, so it may be stored.
        package let next: String?
        /// Whether the server stopped short of the total that it gave.
        package var isCapped = false
    }

    /// Fetches the page at a cursor, which is nil for the first.
    package let fetch: @Sendable (_ cursor: String?) async throws -> Step

    /// Goes through the pages once.
    public struct AsyncIterator: AsyncIteratorProtocol {
        fileprivate let pages: HTTPPages
        fileprivate var cursor: String?
        fileprivate var visited: Set<String?> = []
        fileprivate var hasEnded = false

        /// The next page, or nil after the last.
        ///
        /// - Throws: What sending throws, or ``HTTPError`` if the pages go round in a circle.
        public mutating func next() async throws -> [Item]? {
            if hasEnded { return nil }
            if visited.contains(cursor) { throw HTTPError(.malformed("pages that lead back to an earlier one")) }
            let step = try await pages.fetch(cursor)
            visited.insert(cursor)
            cursor = step.next
            hasEnded = step.next == nil
            return step.items
        }
    }

    /// Starts at the first page.
    public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(pages: self) }
}

extension HTTPClient {
    /// The pages that begin with `endpoint`, each of which names the next in its `Link` field.
    ///
    /// Of a link to another origin only the query is used, so requests and their credentials stay with this server.
    public func pages<Item>(of endpoint: Endpoint<[Item]>) -> HTTPPages<Item> {
        HTTPPages { cursor in
            var request = try endpoint.request(relativeTo: baseURL, dateFormat: dateFormat)
            let links = PageLinks(first: request.url, credential: credential)
            if let cursor { request.url = try links.address(of: cursor) }
            let response = try await send(request)
            return HTTPPages.Step(items: try endpoint.decode(response), next: response.link("next").map(links.cursor))
        }
    }

    /// The pages numbered from `first`, up to the ``HTTPResponse/totalCount`` that they give, or else to an empty one.
    ///
    /// The server may send fewer items than were asked for.
    public func pages<Item>(
        from first: Int, of endpoint: @escaping @Sendable (_ number: Int) -> Endpoint<[Item]>
    ) -> HTTPPages<Item> {
        HTTPPages { cursor in
            let numbers = (cursor ?? "").split(separator: " ").compactMap { Int($0) }
            let number = numbers.first ?? first
            let earlierCount = numbers.dropFirst().first ?? 0
            let (items, total) = try await send(endpoint(number).map { ($0, $1.totalCount) })
            let count = earlierCount + items.count
            if items.isEmpty { return HTTPPages.Step(items: [], next: nil, isCapped: count < total ?? 0) }
            return HTTPPages.Step(items: items, next: count < total ?? .max ? "\(number + 1) \(count)" : nil)
        }
    }
}

/// Turns a link into a cursor and back.
///
/// A link repeats the first request's query, which may hold a key. So a cursor has only the name of each item that it
/// shares with that request, and lacks the client's credential.
private struct PageLinks {
    let first: URL
    let credential: Credential?

    func cursor(for link: URL) -> String {
        let linked = Self.items(of: link).filter { !isCredential($0) }
        let original = Self.items(of: first)
        var pieces: [String] = []
        for item in linked {
            let isShared = Self.values(named: item.name, in: linked) == Self.values(named: item.name, in: original)
            let piece = isShared ? item.name : item.description
            if !isShared || !pieces.contains(piece) { pieces.append(piece) }
        }
        let path = link.path(percentEncoded: true)
        let hasOwnPath = first.sharesCredentials(with: link) && path != first.path(percentEncoded: true)
        return (hasOwnPath ? path : "") + "?" + pieces.joined(separator: "&")
    }

    func address(of cursor: String) throws -> URL {
        let path = cursor.prefix { $0 != "?" }
        let original = Self.items(of: first)
        let pieces = cursor.dropFirst(path.count + 1).split(separator: "&").flatMap { piece in
            let shared = original.filter { Self.plain($0.name) == Self.plain(String(piece)) }
            return shared.isEmpty ? [String(piece)] : shared.map(\.description)
        }
        var parts = URLComponents(url: first, resolvingAgainstBaseURL: true)
        parts?.query = nil
        if !path.isEmpty { parts?.path = "" }
        let query = pieces.isEmpty ? "" : "?" + pieces.joined(separator: "&")
        guard let start = parts?.string, let url = URL(address: start + path + query),
            first.sharesCredentials(with: url)
        else { throw HTTPError(.refusedAddress, url: first) }
        return url
    }

    private func isCredential(_ item: URLQueryItem) -> Bool {
        if case .query(let name, _) = credential { Self.plain(item.name) == name } else { false }
    }

    private static func items(of url: URL) -> [URLQueryItem] {
        URLComponents(url: url, resolvingAgainstBaseURL: true)?.percentEncodedQueryItems ?? []
    }

    private static func values(named name: String, in items: [URLQueryItem]) -> [String] {
        items.filter { plain($0.name) == plain(name) }.map { plain($0.value ?? "") }
    }

    private static func plain(_ escaped: String) -> String { escaped.percentDecoded ?? escaped }
}
