import HeadlinesFeeds
import TandemDatabase

/// The files that a feed attaches to an article, and how far the user has played those that play.
enum Attachments {
    static func fetch(of id: Int64, _ db: Connection) throws -> [Enclosure] {
        try db.fetchAll(Enclosure.self, "SELECT * FROM attachments WHERE articleID = \(id) ORDER BY position")
    }

    /// Adds files to those that an article has, or brings them up to date.
    static func store(_ files: [Enclosure], of id: Int64, in db: Connection) throws {
        for (position, file) in files.enumerated() {
            try db.execute(
                """
                REPLACE INTO attachments (articleID, url, position, kind, type, title, summary, credit, size, duration)
                VALUES (
                    \(id), \(file.url), \(position), \(file.kind?.rawValue), \(file.type), \(file.title),
                    \(file.summary), \(file.credit), \(file.size), \(file.duration)
                )
                """)
        }
    }

    static func remove(of id: Int64, in db: Connection) throws {
        try db.execute("DELETE FROM attachments WHERE articleID = \(id)")
    }
}

extension Articles {
    /// How many seconds of each of an article's recordings have been played, by address.
    package func playedSeconds(of id: Int64) async throws -> [String: Int] {
        try await database.read { db in
            let rows = try db.fetchAll("SELECT url, seconds FROM playback WHERE articleID = \(id)") {
                ($0.string(0), $0.int(1))
            }
            return Dictionary(rows) { first, _ in first }
        }
    }

    /// Remembers where a recording is to go on.
    package func notePlayed(seconds: Int, of url: String, in id: Int64) async throws {
        try await database.write { db in
            _ = try db.execute("REPLACE INTO playback SELECT id, \(url), \(seconds) FROM articles WHERE id = \(id)")
        }
    }
}

extension Enclosure {
    /// Its length and size, such as "42 min · 38 MB". Nil if the feed gave neither.
    package var length: String? {
        let megabytes = size.flatMap { $0 >= 500_000 ? "\(($0 / 500_000 + 1) / 2) MB" : nil }
        let parts = [duration.map(Self.describe), megabytes].compactMap(\.self)
        return parts.isEmpty ? nil : parts.joined(separator: " · ")
    }

    static func describe(seconds: Int) -> String {
        guard seconds >= 60 else { return "\(seconds) s" }
        let minutes = (seconds + 30) / 60
        return minutes < 60 ? "\(minutes) min" : "\(minutes / 60) h \(minutes % 60) min"
    }
}
