import TandemDatabase
import TandemEssentials

/// Articles in the order in which the user goes through them.
package enum ArticleList: Equatable, Sendable {
    case stored(ArticleQuery)
    case news(News.List)

    /// Some of a list's articles. Those above or below an article do not include it.
    package enum Part: Equatable, Sendable {
        case all
        case above(Int64)
        case below(Int64)
        case before(Date)
    }

    func unreadIDs(_ part: Part, _ db: Connection) throws -> [Int64] {
        switch self {
        case .stored(let query):
            return try query.unreadIDs(ranks: Self.ranks(of: part, in: query, db), db)
        case .news(let list):
            return Self.items(of: part, among: try News.items(in: list, db)).filter(\.isUnread).map(\.id)
        }
    }

    /// The article right below or above the one with `id`.
    func neighbour(of id: Int64, isBelow: Bool, _ db: Connection) throws -> Int64? {
        let part = isBelow ? Part.below(id) : .above(id)
        switch self {
        case .stored(let query):
            let ranks = try Self.ranks(of: part, in: query, db)
            return try query.fetch(ranks: ranks, newestFirst: isBelow != query.isOldestFirst, limit: 1, db).first?.id
        case .news(let list):
            let items = Self.items(of: part, among: try News.items(in: list, db))
            return (isBelow ? items.first : items.last)?.id
        }
    }

    /// The first unread article below the one with `id`, or else from the top.
    func nextUnread(after id: Int64?, _ db: Connection) throws -> Int64? {
        guard case .stored(var query) = self else {
            let below = try id.map { try unreadIDs(.below($0), db) } ?? []
            return try (below + unreadIDs(.all, db)).first { $0 != id }
        }
        query.isUnread = true
        query.keepsReadSince = nil
        func first(from rank: Int64?) throws -> Int64? {
            let found = try query.fetch(ranks: query.ranks(from: rank), newestFirst: !query.isOldestFirst, limit: 2, db)
            return found.map(\.id).first { $0 != id }
        }
        return try first(from: db.fetchOne(Int64.self, "SELECT rank FROM articles WHERE id = \(id)"))
            ?? first(from: nil)
    }

    private static func ranks(of part: Part, in query: ArticleQuery, _ db: Connection) throws -> ClosedRange<Int64> {
        func rank(of id: Int64) throws -> Int64 {
            guard let rank = try db.fetchOne(Int64.self, "SELECT rank FROM articles WHERE id = \(id)") else {
                throw LibraryError.noArticle(String(id))
            }
            return rank
        }
        return switch part {
        case .all: query.ranks(from: nil)
        case .above(let id): query.ranks(above: try rank(of: id))
        case .below(let id): query.ranks(below: try rank(of: id))
        case .before(let date): .min...(Rank.first(at: date) - 1)
        }
    }

    private static func items(of part: Part, among items: [News.Item]) -> [News.Item] {
        switch part {
        case .all: items
        case .above(let id): items.firstIndex { $0.id == id }.map { Array(items[..<$0]) } ?? []
        case .below(let id): Array(items.drop { $0.id != id }.dropFirst())
        case .before(let date): items.filter { $0.rank < Rank.first(at: date) }
        }
    }
}
