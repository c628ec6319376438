import TandemEssentials

/// Long work in short writes, and giving free pages back to the disk.
extension Database {
    /// Each step moves at most this many pages.
    private static let pagesPerStep = 512

    /// One write of many, after which any other process that is waiting gets its turn.
    @discardableResult
    package func writeGivingWay<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value) async throws
        -> Value
    {
        let value = try await write(body)
        try await writer.run { [isShared] db in
            // Another process looks for a free lock once a millisecond. This holds back our own writes too.
            if isShared { usleep(2000) }
            // The log starts over only once all of it is in the file, and cutting a long log holds up every write.
            _ = try db.execute("PRAGMA wal_checkpoint(PASSIVE)")
        }
        return value
    }

    /// Shrinks the file if over a tenth of it is free. Less than that is soon used again.
    package func giveSpaceBack() async throws {
        guard try await read({ try $0.canShrink && $0.freePageCount * 10 > $0.pageCount }) else { return }
        var hasFreePages = true
        while hasFreePages {
            hasFreePages = try await writeGivingWay { db in
                let before = try db.freePageCount
                try db.prepare("PRAGMA incremental_vacuum(\(Self.pagesPerStep))").execute()
                let after = try db.freePageCount
                return after > 0 && after < before
            }
        }
    }
}

extension Connection {
    var pageCount: Int { get throws { try fetchOne(Int.self, "PRAGMA page_count") ?? 0 } }
    var freePageCount: Int { get throws { try fetchOne(Int.self, "PRAGMA freelist_count") ?? 0 } }
    var canShrink: Bool { get throws { try fetchOne(Int.self, "PRAGMA auto_vacuum") == 2 } }

    /// Writes the file afresh, in one transaction, in the form that can shrink.
    func makeShrinkable() throws { try executeScript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM") }

    /// Has temporary files made in `folder` meanwhile. Android has no folder for them, and would hold them in memory.
    func withTemporaryFiles(in folder: URL, _ body: () throws -> Void) throws {
        let quoted = folder.path.replacing("'", with: "''")
        try executeScript("PRAGMA temp_store = FILE; PRAGMA temp_store_directory = '\(quoted)'")
        defer { try? executeScript("PRAGMA temp_store = DEFAULT; PRAGMA temp_store_directory = ''") }
        try body()
    }

    /// Overwrites what `body` deletes, which a file that shrinks otherwise leaves in its free pages.
    package func erasing<Value>(_ body: () throws -> Value) throws -> Value {
        try prepare("PRAGMA secure_delete = ON").execute()
        defer { _ = try? prepare("PRAGMA secure_delete = FAST").execute() }
        return try body()
    }

    /// Gives the cache room for a file's indexes, which come to about a fortieth of it.
    ///
    /// With less, rows that are added or deleted all over an index have its pages read and written again for each row.
    func fitCacheToFile() throws {
        let stepKilobytes = 2048
        let mostKilobytes = 32 * 1024
        let fileKilobytes = try pageCount * (fetchOne(Int.self, "PRAGMA page_size") ?? 0) / 1024
        let stepCount = fileKilobytes / 40 / stepKilobytes + 1
        try prepare("PRAGMA cache_size = -\(min(stepCount * stepKilobytes, mostKilobytes))").execute()
    }
}
