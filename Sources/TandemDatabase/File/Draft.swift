import TandemEssentials

/// A database that is written under a name of its own, so that the file it becomes is whole or absent.
///
/// A draft that is not put in place is removed.
final class Draft {
    /// At SQLite's default size, rows of a few KB leave half of each page empty.
    static let usualPageSize = 16384

    private let url: URL
    private let destination: URL
    private var opened: Connection?

    /// A draft that a killed process left under the same `suffix` is replaced, so hold the folder's lock or vary it.
    init(of destination: URL, suffix: String = "-draft", pageSize: Int = usualPageSize) throws {
        self.destination = destination
        url = destination.sibling(suffix)
        remove()
        try destination.reportingFailure { try url.createPrivateFile() }
        opened = try Connection(url.absoluteString, path: destination.path)
        try connection.executeScript("PRAGMA page_size = \(pageSize); PRAGMA journal_mode = MEMORY")
        try connection.requireDurableCommits()
    }

    deinit {
        opened = nil
        remove()
    }

    var connection: Connection {
        get throws {
            guard let opened else { throw DatabaseError(.statement, detail: "the draft is finished") }
            return opened
        }
    }

    /// Fills the draft with a copy of `source`, as one file with no write-ahead log.
    func copy(_ source: Connection) throws {
        try connection.copyEverything(from: source)
        try connection.executeScript("PRAGMA journal_mode = DELETE; PRAGMA journal_mode = MEMORY")
    }

    func putInPlace() throws {
        opened = nil
        try destination.reportingFailure { try url.move(over: destination) }
        // A log left by the file that was here would be played over this one.
        destination.removeLog()
    }

    private func remove() {
        url.removeIfPresent()
        url.removeLog()
    }
}

extension URL {
    /// Runs file operations, and reports a failure as one to write this file.
    func reportingFailure<Value>(_ operations: () throws -> Value) throws -> Value {
        do {
            return try operations()
        } catch {
            throw DatabaseError(writingTo: path, cause: error)
        }
    }
}

extension Connection {
    /// On Apple's systems, a plain `fsync` leaves the data in the drive's cache.
    func requireDurableCommits() throws {
        try executeScript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    }
}
