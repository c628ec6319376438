import TandemEssentials

extension DatabaseFile {
    /// Writes a checked copy of what `db` sees. Returns false, and writes nothing, if the copy is not sound.
    func backUp(_ db: Connection, to destination: URL) throws -> Bool {
        let draft = try Draft(of: destination, suffix: "-draft-\(UUID())")
        try draft.copy(db)
        guard try draft.connection.isSound() else { return false }
        try draft.putInPlace()
        return true
    }

    /// Throws unless `destination` is free, or holds an earlier backup.
    func requireRoomForBackup(at destination: URL) throws {
        func refusal(_ words: String) -> DatabaseError {
            DatabaseError(.notWritable, saying: "\(destination.path) \(words)")
        }
        guard destination.folder.url.exists else { throw refusal("is in a folder that does not exist.") }
        let ownPath = url.resolvingSymlinksInPath().path
        let path = destination.folder.url.resolvingSymlinksInPath().appending(path: destination.lastPathComponent).path
        guard !path.hasPrefix(ownPath + "-"), path != ownPath else {
            throw refusal("is the database itself. Choose another name.")
        }
        guard !destination.isFolder else { throw refusal("is a folder. Give the name of a file.") }
        guard destination.byteCount ?? 0 > 0 else { return }
        let isBackup = try? Connection(destination.absoluteString, path: destination.path, isReadOnly: true)
            .isBackup(madeWith: migrations)
        guard isBackup == true else {
            throw refusal("is there already, and is not an earlier backup. Choose another name.")
        }
    }

    /// Checks and upgrades a copy of `backup`, and puts it in the file's place.
    func restore(_ backup: URL) throws -> URL? {
        let draft = try Draft(of: url)
        try copyChecking(backup, to: draft)
        try draft.connection.transaction(writing: true) { db in
            try db.migrate(migrations)
            if try db.hasTable(Snapshots.marker) {
                try db.execute("DROP TABLE \(name: Snapshots.marker)")
                try db.mend(by: safeguards)
            }
            // Another device may still know a row by an ID that was given out after the backup was made.
            // A file that is missing or damaged cannot say which those are.
            try db.reserveRowIDs((try? Connection.readOnly(url).lastRowIDs()) ?? [])
        }
        if try !draft.connection.hasSoundSearchIndexes() { _ = try draft.connection.rebuild(safeguards.derived) }
        if try draft.connection.fetchOne(Int.self, "PRAGMA page_size") != Draft.usualPageSize {
            try draft.connection.executeScript("PRAGMA page_size = \(Draft.usualPageSize); VACUUM")
        }
        return try replace(with: draft, keepingAs: "replaced")
    }

    private func copyChecking(_ backup: URL, to draft: Draft) throws {
        func refusal(_ reason: DatabaseError.Reason, _ words: String) -> DatabaseError {
            DatabaseError(reason, saying: "\(backup.path) \(words). Nothing was changed.")
        }
        guard FileManager.default.isReadableFile(atPath: backup.path), !backup.isFolder else {
            throw refusal(.statement, "could not be read. Check that it is a file, and that you may read it")
        }
        do {
            let source = try Connection.readOnly(backup)
            guard try source.isMade(with: migrations) else { throw refusal(.statement, "is not a backup of this app") }
            _ = try source.pending(of: migrations)
            try backup.requireWholePages()
            try draft.copy(source)
            let copy = try draft.connection
            guard try copy.isSound(), try !copy.hasBrokenReference() else { throw DatabaseError(.damaged) }
        } catch let error as DatabaseError where error.reason == .damaged {
            throw refusal(.damaged, "is damaged, or is not a backup")
        }
    }
}

extension Connection {
    /// Whether this is a database of the app that has `migrations`. The toolkit's own steps say nothing of that.
    fileprivate func isMade(with migrations: [Migration]) throws -> Bool {
        let all = migrations.map(\.name)
        let own = all.filter { !$0.hasPrefix("tandem") }
        return try !appliedMigrations().isDisjoint(with: own.isEmpty ? all : own)
    }

    /// A file in WAL mode may be some other copy of the app's live database.
    fileprivate func isBackup(madeWith migrations: [Migration]) throws -> Bool {
        try isMarkedAsHavingNoLog && isMade(with: migrations)
    }
}
