import TandemDatabase

/// The user's mute rules.
///
/// A hidden article counts as read. If its time of reading is that of its arrival, it is unread once it is shown again.
package struct Muting: Sendable {
    let database: Database

    package func rules() async throws -> [MuteRule] { try await database.read(MuteRule.fetchAll) }

    /// Adds a rule for the articles that arrive from now on and, with `hidesStored`, for those that are here.
    @discardableResult
    package func mute(_ typed: String, by kind: MuteRule.Kind, hidesStored: Bool = false) async throws -> Undoable {
        let text = try Self.ruleText(from: typed)
        let matches = hidesStored ? try await database.read { try Self.storedMatches(of: text, by: kind, $0) } : []
        return try await database.write { db in
            let isNew = try db.execute("INSERT OR IGNORE INTO muteRules (kind, text) VALUES (\(kind), \(text))") > 0
            let id =
                try db.fetchOne(Int64.self, "SELECT id FROM muteRules WHERE kind = \(kind) AND text = \(text)") ?? 0
            let hidden = try Self.hide(matches, by: id, in: db)
            let summary =
                hidesStored
                ? "Muted “\(text)”, which hides \(try Self.describe(hidden, hiddenBy: kind, db))."
                : "Articles that match are hidden from now on, as they arrive."
            guard isNew || !hidden.isEmpty else { return Undoable(summary: summary, step: nil) }
            let step = try History.record(isNew ? .muted(ruleID: id, text: text) : .hid(ids: hidden), in: db)
            return Undoable(summary: summary, step: step)
        }
    }

    /// A source's name may be a part of others, as "News" is of "Hacker News", and the user should hear of that.
    private static func describe(_ ids: [Int64], hiddenBy kind: MuteRule.Kind, _ db: Connection) throws -> String {
        let feeds: SQL = "SELECT count(DISTINCT feedID) FROM articles WHERE id IN \(set: ids)"
        let feedCount = try db.fetchOne(Int.self, feeds) ?? 0
        return ids.count.counting("article") + (kind == .source && feedCount > 1 ? " of \(feedCount) feeds" : "")
    }

    /// Has a rule hide the articles that were here before it. Starred ones stay.
    package func apply(ruleID: Int64) async throws -> Undoable {
        guard let rule = try await rules().first(where: { $0.id == ruleID }) else { throw LibraryError.noRule(ruleID) }
        return try await mute(rule.text, by: rule.kind, hidesStored: true)
    }

    private static func hide(_ ids: [Int64], by ruleID: Int64, in db: Connection) throws -> [Int64] {
        try db.fetchAll(
            Int64.self,
            """
            UPDATE articles
            SET mutedBy = \(ruleID), readAt = iif(readAt = arrivedAt, readAt + 0.001, ifnull(readAt, arrivedAt))
            WHERE id IN \(set: ids) AND mutedBy IS NULL AND NOT isStarred
            RETURNING id
            """)
    }

    /// Shows hidden articles again, and returns their count.
    static func show(where condition: SQL, in db: Connection) throws -> Int {
        try db.execute(
            "UPDATE articles SET mutedBy = NULL, readAt = nullif(readAt, arrivedAt) WHERE mutedBy NOTNULL AND \(condition)"
        )
    }

    /// Removes a rule, and returns how many articles come back.
    @discardableResult
    package func unmute(ruleID: Int64) async throws -> Int {
        guard let count = try await database.write({ try Self.remove(ruleID: ruleID, in: $0) }) else {
            throw LibraryError.noRule(ruleID)
        }
        return count
    }

    /// Returns how many articles come back, or nil if there is no such rule.
    static func remove(ruleID: Int64, in db: Connection) throws -> Int? {
        guard try db.execute("DELETE FROM muteRules WHERE id = \(ruleID)") > 0 else { return nil }
        return try releaseArticlesOfLostRules(in: db)
    }

    /// Shows the articles whose rule is gone, but for those that another rule matches, and returns their count.
    @discardableResult
    static func releaseArticlesOfLostRules(in db: Connection) throws -> Int {
        let hasLostRule: SQL = "mutedBy NOTNULL AND mutedBy NOT IN (SELECT id FROM muteRules)"
        for match in try matches(of: MuteList(db), where: hasLostRule, db) {
            try db.execute("UPDATE articles SET mutedBy = \(match.rule) WHERE id = \(match.article)")
        }
        return try show(where: hasLostRule, in: db)
    }

    private static func ruleText(from typed: String) throws -> String {
        guard let text = typed.trimmedOrNil, !SearchQuery.words(in: text).isEmpty else {
            throw LibraryError("A mute rule needs at least one letter or digit.")
        }
        guard text.unicodeScalars.count <= 500 else { throw LibraryError("A mute rule can have up to 500 characters.") }
        guard text.wholeMatch(of: /\/.+\/[gimsu]*/) == nil else {
            throw LibraryError("Mute rules take words, not regular expressions. Give the words themselves.")
        }
        return text
    }

    private static func storedMatches(of text: String, by kind: MuteRule.Kind, _ db: Connection) throws -> [Int64] {
        var list = MuteList()
        list.add(text, by: kind, id: 0)
        return try matches(of: list, where: "mutedBy IS NULL", db).map(\.article)
    }

    private static func matches(of list: MuteList, where condition: SQL, _ db: Connection) throws
        -> [(article: Int64, rule: Int64)]
    {
        guard !list.isEmpty else { return [] }
        let query: SQL = """
            SELECT articles.id, articles.title, summary, author, coalesce(source, customTitle, feeds.title), articles.url
            FROM articles JOIN feeds ON feeds.id = feedID WHERE \(condition)
            """
        let matches = try db.fetchAll(query) { row in
            let article = MuteList.Subject(
                title: row.string(1), summary: row.optionalString(2), author: row.optionalString(3),
                source: row.optionalString(4), url: row.optionalString(5))
            return list.rule(matching: article).map { (article: row.int64(0), rule: $0) }
        }
        return matches.compactMap(\.self)
    }
}

extension LibraryError {
    fileprivate static func noRule(_ id: Int64) -> LibraryError { LibraryError("There is no mute rule \(id).") }
}
