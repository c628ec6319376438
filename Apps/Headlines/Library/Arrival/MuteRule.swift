import Foundation
import TandemDatabase

/// Hides articles as they arrive. Nothing is thrown away: removing the rule brings them back, unread.
package struct MuteRule: Decodable, Equatable, Sendable {
    package enum Kind: String, Codable, CaseIterable, SQLValue {
        /// A word or phrase in the title or summary.
        case word
        case author
        /// The name of a feed or publisher, or the host of a link.
        case source
    }

    package let id: Int64
    package let kind: Kind
    package let text: String
    /// How many articles it hides now.
    package let hiddenCount: Int

    @Sendable static func fetchAll(_ db: Connection) throws -> [MuteRule] {
        try db.fetchAll(
            MuteRule.self,
            "SELECT *, (SELECT count(*) FROM articles WHERE mutedBy = muteRules.id) AS hiddenCount FROM muteRules ORDER BY id"
        )
    }

    /// Whole words only, in any letter case and with or without accents.
    fileprivate static func query(_ text: String) -> SearchQuery {
        SearchQuery("\"\(text.filter { !"\"“”„«»".contains($0) })\"")
    }
}

/// The rules, ready to test arrivals.
struct MuteList {
    private let rules: [(id: Int64, kind: MuteRule.Kind?, query: SearchQuery)]

    init(_ db: Connection) throws {
        rules = try db.fetchAll("SELECT id, kind, text FROM muteRules") {
            ($0.int64(0), MuteRule.Kind(rawValue: $0.string(1)), MuteRule.query($0.string(2)))
        }
    }

    var isEmpty: Bool { rules.isEmpty }

    func rule(matching arrival: Arrival, from feed: Subscription?) -> Int64? {
        rules.first { rule in
            let texts: [String?] =
                switch rule.kind {
                case .word: [arrival.title, arrival.summary]
                case .author: [arrival.author]
                case .source: [arrival.source ?? feed?.title, arrival.url.flatMap { URL(string: $0)?.host() }]
                case nil: []
                }
            return texts.contains { $0.map(rule.query.matches) == true }
        }?.id
    }
}

/// The user's mute rules.
package struct Muting: Sendable {
    let database: Database

    package func rules() async throws -> [MuteRule] { try await database.read(MuteRule.fetchAll) }

    package func mute(_ text: String, by kind: MuteRule.Kind) async throws {
        guard let text = text.trimmedOrNil, !MuteRule.query(text).isEmpty else {
            throw LibraryError("A mute rule needs at least one letter or digit.")
        }
        try await database.write {
            try $0.execute("INSERT OR IGNORE INTO muteRules (kind, text) VALUES (\(kind), \(text))")
        }
    }

    /// Removes a rule, and returns how many articles come back.
    @discardableResult
    package func unmute(ruleID: Int64) async throws -> Int {
        try await database.write { db in
            guard try db.execute("DELETE FROM muteRules WHERE id = \(ruleID)") > 0 else {
                throw LibraryError("There is no mute rule \(ruleID).")
            }
            return try db.execute("UPDATE articles SET mutedBy = NULL, readAt = NULL WHERE mutedBy = \(ruleID)")
        }
    }
}
