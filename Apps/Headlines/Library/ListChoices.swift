import TandemDatabase

/// How the user likes one list shown.
package struct ListChoices: Codable, Equatable, Sendable {
    /// Names the list.
    private let list: String
    package var isUnreadOnly = false
    package var isOldestFirst = false
    package var isCompact = false
    /// Whether the sidebar hides the feeds of this folder.
    package var isCollapsed = false

    package static let nameOfUnread = "unread"

    package static func name(ofFeed id: Int64) -> String { "feed/\(id)" }
    package static func name(ofFolder name: String) -> String { folderPrefix + name }

    private static let folderPrefix = "folder/"

    static func fetch(_ list: String, _ db: Connection) throws -> ListChoices {
        try db.fetchOne(ListChoices.self, "SELECT * FROM listChoices WHERE list = \(list)") ?? ListChoices(list: list)
    }

    static func collapsedFolders(_ db: Connection) throws -> Set<String> {
        let lists = try db.fetchAll(String.self, "SELECT list FROM listChoices WHERE isCollapsed")
        return Set(lists.map { String($0.unicodeScalars.dropFirst(folderPrefix.count)) })
    }

    /// A folder takes its choices to a new name, unless that has its own. With no new name they are forgotten.
    static func follow(folder old: String, to new: String?, in db: Connection) throws {
        if let new {
            try db.execute(
                "UPDATE OR IGNORE listChoices SET list = \(name(ofFolder: new)) WHERE list = \(name(ofFolder: old))")
        }
        if new != old { try db.execute("DELETE FROM listChoices WHERE list = \(name(ofFolder: old))") }
    }
}

extension PreferenceStore {
    package func choices(for list: String) async throws -> ListChoices {
        try await database.read { try ListChoices.fetch(list, $0) }
    }

    package func updateChoices(for list: String, _ change: @escaping @Sendable (inout ListChoices) -> Void) async throws
    {
        try await database.write { db in
            var choices = try ListChoices.fetch(list, db)
            change(&choices)
            try db.upsert([choices], into: "listChoices", key: "list")
        }
    }
}
