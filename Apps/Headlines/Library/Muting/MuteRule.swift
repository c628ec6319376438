import TandemDatabase

/// Hides articles. Nothing is thrown away: removing the rule brings them back as they were.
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
}
