import Foundation
import HeadlinesLibrary
import TandemAccounts
import TandemDatabase

enum Queries {
    static func measure(_ operands: [String]) async throws -> Double {
        let library = Library(
            Library.Setup(folder: URL(filePath: operands[0]), transport: nil, secrets: InMemorySecretStore()))
        let (oldest, newest) = try await library.database.read { db in
            (try ArticleQuery().fetch(newestFirst: false, limit: 1, db)[0], try ArticleQuery().fetch(limit: 1, db)[0])
        }
        let deep = oldest.rank + (newest.rank - oldest.rank) / 10
        var times: [Double] = []
        for round in 0..<(Int(operands[2]) ?? 1) {
            var found = 50
            times.append(
                try await seconds {
                    switch operands[1] {
                    case "list": found = try await library.articles(ArticleQuery(), limit: 50).count
                    case "search":
                        found = try await library.articles(ArticleQuery(search: SearchQuery(operands[3])), limit: 50)
                            .count
                    case "deep":
                        found = try await library.database.read {
                            try ArticleQuery().fetch(ranks: .min...deep, limit: 50, $0)
                        }.count
                    case "counts": _ = try await library.database.read { try Counts.fetch(dayStart: .now - 43200, $0) }
                    case "mark": try await library.mark([oldest.id], read: oldest.isRead == (round % 2 == 1))
                    default: found = 0
                    }
                })
            guard found == 50 else {
                throw ProbeFailure(description: "\(operands[1]) found \(found) articles, not 50.")
            }
        }
        await library.database.close()
        return times.sorted()[times.count / 2]
    }
}
