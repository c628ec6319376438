import Foundation
import TandemDatabase
import TandemTesting
import Testing

@testable import HeadlinesLibrary

/// The search index, pruning and the size of the file.
struct UpkeepTests {
    let stand = Newsstand()
    var library: Library { stand.library }
    var database: Database { library.database }

    /// Every word that the index holds, with its article and its place there.
    func indexed() async throws -> [String] {
        try await library.articles.finishIndexing()
        return try await database.write { db in
            try db.executeScript(
                """
                CREATE VIRTUAL TABLE IF NOT EXISTS temp.held USING fts5vocab(main, search, instance);
                INSERT INTO search (search) VALUES ('integrity-check');
                """)
            return try db.fetchAll(String.self, "SELECT term || ' ' || doc || ' ' || offset FROM held")
        }
    }

    func count(of table: String) async throws -> Int? {
        try await database.read { try $0.fetchOne(Int.self, "SELECT count(*) FROM \(name: table)") }
    }

    func fileSize() async throws -> Int {
        await database.close()
        return try Data(contentsOf: stand.folder.appending(path: "library.sqlite")).count
    }

    func manyItems(_ name: String, count: Int) -> [Item] {
        (0..<count).map { .named("\(name) \($0)", body: String(repeating: "The tide turns at \($0). ", count: 40)) }
    }

    @Test(arguments: 1...5)
    func afterAnyChangesTheIndexIsAsIfItWereMadeAfresh(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        func word() -> String { ["heron", "Łódź", "北京", "CO₂", "owl", "gull"].randomElement(using: &random) ?? "" }
        var items = (0..<6).map { Item.named("Story \($0)", body: word()) }
        var feedID = try await stand.subscribe(rss(items))
        for _ in 0..<40 {
            let index = Int.random(in: items.indices, using: &random)
            let article = try await stand.articles().randomElement(using: &random)
            switch Int.random(in: 0..<9, using: &random) {
            case 0: items[index].body = "\(word()) \(word())"
            case 1: items[index].title = "Story \(index) \(word())"
            case 2:
                items[index].extra =
                    "<link xmlns='http://www.w3.org/2005/Atom' rel='enclosure' href='/\(word()).mp3' title='\(word())'/>"
            case 3: items.append(.named("Story \(items.count)", body: word()))
            case 4: if let article { try await library.marks.toggleStar(of: article.id) }
            case 5:
                try await library.subscriptions.remove(feedIDs: [feedID])
                if Bool.random(using: &random) { try await library.articles.finishIndexing() }
                if Bool.random(using: &random) { _ = try await library.history.undo() }
                feedID = try await stand.subscribe(rss(items))
            case 6:
                try await database.write { [page = word()] in
                    try $0.execute("UPDATE bodies SET page = \(page) WHERE articleID = \(article?.id)")
                }
            case 7:
                try await database.write {
                    try $0.execute("UPDATE articles SET rank = rank - 5000 WHERE id = \(article?.id)")
                }
            default: try await library.articles.finishIndexing()
            }
            await stand.serve(rss(items))
            _ = try await library.refresher.refresh(.forced)
        }
        let kept = try await indexed()
        try await database.write(SearchIndexer.indexEverything)
        #expect(kept.count > 20)
        #expect(try await indexed() == kept)
    }

    @Test func twoLettersFindTheWordsThatTheyBeginHoweverManyThoseAre() async throws {
        let many = (0..<300).map { "ow\($0)" }.joined(separator: " ")
        try await stand.subscribe(
            rss([
                .named("A", day: 3, body: many), .named("B", day: 2, body: "an ox, oxen"),
                .named("C", day: 1, body: "ox"),
            ]))
        #expect(try await stand.search("ow") == ["A"])
        #expect(try await stand.search("ox") == ["B", "C"])
    }

    @Test func aLargePruneLetsAStarInAndGivesTheSpaceBack() async throws {
        try await stand.subscribe(rss(manyItems("Old", count: 4000)))
        try await library.tidier.tidyUp()
        let fullSize = try await fileSize()
        _ = try await library.marks.markRead(.all, of: .stored(ArticleQuery()))
        // The last to be stored is the last to go. This stars it as soon as the first has gone.
        try await database.write {
            try $0.executeScript(
                """
                CREATE TEMP TRIGGER star AFTER DELETE ON articles WHEN old.id = 1
                BEGIN UPDATE articles SET isStarred = 1 WHERE id = 4000; END
                """)
        }
        for _ in 0..<10 {
            stand.clock.advance(by: .seconds(10 * 86400))
            try await library.tidier.tidyUp()
        }
        #expect(try await stand.search("tide") == ["Old 0"])
        #expect(try await count(of: "tombstones") == 3999)
        #expect(try await fileSize() < fullSize / 4)
    }

    @Test func aRemovedFeedGivesItsSpaceBackOnceItCannotBeUndone() async throws {
        try await stand.subscribe(rss(manyItems("Kept", count: 100)))
        let feedID = try await stand.subscribe(rss(manyItems("Gone", count: 3000)), at: "https://example.org/feed")
        try await library.tidier.tidyUp()
        let fullSize = try await fileSize()
        try await library.subscriptions.remove(feedIDs: [feedID])
        for _ in 0..<2 {
            try await library.tidier.tidyUp()
            stand.clock.advance(by: .seconds(8 * 86400))
        }
        #expect(try await stand.search("tide").count == 100)
        #expect(try await fileSize() < fullSize / 4)
    }
}
