import Foundation
import TandemDatabase
import Testing

@testable import HeadlinesLibrary

/// The hot queries must cost the same in a library of any size.
struct QueryPlanTests {
    let stand = Newsstand()

    func plan(_ sql: @escaping @Sendable (Connection) throws -> SQL) async throws -> [String] {
        let steps = try await stand.library.database.write { try $0.queryPlan(sql($0)) }
        #expect(!steps.contains { $0.hasPrefix("SCAN articles") && !$0.contains("starredByRank") }, "\(steps)")
        return steps
    }

    @Test(
        arguments: [
            (ArticleQuery(), "articlesByRank (rank>? AND rank<?)"),
            (ArticleQuery(since: .now), "articlesByRank (rank>? AND rank<?)"),
            (ArticleQuery(isUnread: true), "unreadByRank (rank>? AND rank<?)"),
            (ArticleQuery(isStarred: true), "starredByRank (rank>? AND rank<?)"),
            (ArticleQuery(.feed(2)), "articlesByFeed (feedID=? AND rank>? AND rank<?)"),
            (ArticleQuery(.feed(2), isUnread: true), "unreadByFeed (feedID=? AND rank>? AND rank<?)"),
            (ArticleQuery(search: SearchQuery("heron")), "articlesByRank (rank=?)"),
        ], [true, false])
    func aPageIsReadInOrderFromItsIndex(_ example: (query: ArticleQuery, index: String), newestFirst: Bool) async throws
    {
        let steps = try await plan { try example.query.page(ranks: 0...1000, newestFirst: newestFirst, limit: 50, $0) }
        #expect(steps.contains { $0.hasSuffix(example.index) }, "\(steps)")
        // Only the fifty rows that were chosen are sorted, in the last step.
        #expect(!steps.dropLast().contains { $0.contains("TEMP B-TREE") }, "\(steps)")
    }

    @Test func aFolderReadsOnlyItsOwnFeeds() async throws {
        let steps = try await plan {
            try ArticleQuery(.folder("Tech")).page(ranks: 0...1000, newestFirst: true, limit: 50, $0)
        }
        #expect(steps.contains { $0.hasSuffix("articlesByFeed (feedID=? AND rank>? AND rank<?)") }, "\(steps)")
    }

    @Test func countsComeFromPartialIndexes() async throws {
        let steps = try await plan { _ in Counts.statement(dayStart: .now) }
        #expect(steps.contains { $0.hasSuffix("unreadByRank (rank>?)") }, "\(steps)")
    }

    @Test func markingFindsAnArticleAndItsTwinsByKey() async throws {
        let steps = try await plan { _ in Marks.readStatement([1], readAt: .now) }
        let onArticles = steps.filter { $0.contains(" articles ") }
        #expect(
            !onArticles.isEmpty && onArticles.allSatisfy { $0.hasSuffix("(rowid=?)") || $0.hasSuffix("(story=?)") },
            "\(steps)")
    }
}
