import TandemDatabase
import TandemEssentials

/// An article's place in time, unique in the library: its second, and then its order of arrival within that second.
///
/// It is given once, so that an edit never moves an article.
enum Rank {
    private static let perSecond: Int64 = 1024

    static func first(at date: Date) -> Int64 { Int64(date.timeIntervalSince1970.rounded(.down)) * perSecond }

    static func date(of rank: Int64) -> Date { Date(timeIntervalSince1970: TimeInterval(rank >> 10)) }

    /// Hands out free ranks within one transaction.
    struct Allocator {
        /// Where the search for a second's next rank ended last time, since a full second spills into those after it.
        private var resumeAt: [Int64: Int64] = [:]

        mutating func next(at date: Date, in db: Connection) throws -> Int64 {
            let wanted = Rank.first(at: date)
            let highest = try db.prepare(
                "SELECT max(rank) FROM articles WHERE rank BETWEEN ?1 AND ?1 + \(perSecond - 1)")
            var start = resumeAt[wanted] ?? wanted
            while true {
                var rank = start
                highest.bind(start, at: 0)
                try highest.forEachRow { if !$0.isNull(0) { rank = $0.int64(0) + 1 } }
                if rank < start + perSecond { return rank }
                start += perSecond
                resumeAt[wanted] = start
            }
        }
    }
}
