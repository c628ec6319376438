import Foundation

extension Connection {
    /// Opens the one connection that writes, and brings the schema up to date.
    static func openWriter(path: String, folder: URL?, migrations: [Migration]) throws -> Connection {
        do {
            if let folder { try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true) }
        } catch {
            throw DatabaseError(
                (error as? CocoaError)?.code == .fileWriteOutOfSpace ? .diskFull : .notWritable, path: path)
        }
        let connection = try Connection(path: path)
        // This comes before anything that writes, so that a newer version's file stays as it is.
        let isCurrent = try connection.pending(of: migrations, path: path).isEmpty
        // This takes effect only on a new file. At the default size, rows of a few KB leave half of each page empty.
        if folder != nil { try connection.executeScript("PRAGMA page_size = 16384") }
        try connection.enterWALMode()
        try connection.executeScript("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864")
        if !isCurrent { try connection.migrate(migrations, path: path) }
        try connection.executeScript("PRAGMA foreign_keys = ON")
        return connection
    }

    /// When two processes create the file at once, SQLite refuses one of them here without calling the busy handler.
    private func enterWALMode() throws {
        for attemptsLeft in (0..<500).reversed() {
            do {
                return try executeScript("PRAGMA journal_mode = WAL")
            } catch let error as DatabaseError where error.reason == .busy && attemptsLeft > 0 {
                Thread.sleep(forTimeInterval: 0.01)
            }
        }
    }
}
