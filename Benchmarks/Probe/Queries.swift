import HeadlinesLibrary
import TandemAccounts
import TandemDatabase
import TandemEssentials

enum Queries {
    static func measure(_ operands: [String]) async throws -> Double {
        let library = Library(
            Library.Setup(folder: URL(filePath: operands[0]), transport: nil, secrets: InMemorySecretStore()))
        let newest = try await library.articles.list(ArticleQuery(), limit: 1)[0]
        // A window that is centred beyond the end of the list shows its last rows.
        let oldest = try await library.articles.window(on: ArticleQuery()).observe(around: .min, size: 2).current.rows[
            0]
        let deep = oldest.rank + (newest.rank - oldest.rank) / 10
        var times: [Double] = []
        for round in 0..<(Int(operands[2]) ?? 1) {
            var found = 50
            times.append(
                try await seconds {
                    switch operands[1] {
                    case "list": found = try await library.articles.list(ArticleQuery(), limit: 50).count
                    case "search":
                        found = try await library.articles.list(
                            ArticleQuery(search: SearchQuery(operands[3])), limit: 50
                        )
                        .count
                    case "deep":
                        found = try await library.articles.list(ArticleQuery(), from: deep, limit: 50).count
                    case "counts": _ = try await library.summaries.counts.current
                    case "mark": try await library.marks.mark([oldest.id], read: oldest.isRead == (round % 2 == 1))
                    default: found = 0
                    }
                })
            guard found == 50 else {
                throw ProbeFailure(description: "\(operands[1]) found \(found) articles, not 50.")
            }
        }
        await library.keeping.shutDown()
        return times.sorted()[times.count / 2]
    }
}
