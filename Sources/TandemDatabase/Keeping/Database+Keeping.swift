import TandemEssentials

/// Backups, snapshots and repair.
extension Database {
    /// Writes a whole, consistent and checked copy to one file, while other reads and writes go on.
    ///
    /// It replaces an earlier backup, and no other file. If it fails, what was at `destination` is untouched.
    public func backUp(to destination: URL) async throws {
        let file = try requireFile()
        let destination = destination.followingLink
        guard file.url.exists else { throw DatabaseError(.statement, saying: "There is no \(file.url.path) yet.") }
        try await read { [self] db in
            try file.requireRoomForBackup(at: destination)
            guard try file.backUp(db, to: destination) else {
                suspectDamage()
                throw DatabaseError(.damaged, path: file.url.path)
            }
        }
    }

    /// Puts a backup or a snapshot in the database's place, and returns the file in which the old contents are kept.
    ///
    /// Nothing changes unless the copy is sound, belongs to this app, and can be upgraded. It is refused while another
    /// process has the database open. This one's live queries go on, with the restored rows.
    @discardableResult
    public func restore(from backup: URL) async throws -> URL? {
        try await replacingFile { try $0.restore(backup.followingLink) }
    }

    /// Makes a sound database of every row that can still be read, and fills gaps from the newest snapshot.
    ///
    /// The damaged file is kept beside it. A sound file is left as it is, unless it has a log that hides rows which the
    /// user keeps. It is refused while another process has the database open.
    public func repair() async throws -> RepairReport { try await replacingFile { try Repair(of: $0).run() } }

    private func replacingFile<Value: Sendable>(_ replace: @escaping @Sendable (DatabaseFile) throws -> Value)
        async throws -> Value
    {
        let file = try requireFile()
        let wasOpen = status.withLock { $0.access == .open }
        let result: Value
        do {
            result = try await whileClosed { [self] in
                let result = try file.whileUnused { try replace(file) }
                status.withLock { $0.health = .sound }
                return result
            }
        } catch {
            // Holding the file open again shows others that it is in use. The first error is the one to report.
            if wasOpen { try? await open() }
            throw error
        }
        changes.announce(.all)
        // A later repair must not fill gaps from the database that was here before. If there is no room, the next
        // write tries again.
        try? await read { try file.snapshots?.take(from: $0) }
        return result
    }

    private func requireFile() throws -> DatabaseFile {
        guard let file else { throw DatabaseError(.statement, saying: "A database in memory has no file.") }
        return file
    }

    // MARK: Snapshots

    /// Has snapshots seen to shortly, so that one serves for a burst of writes.
    func oweSnapshot() {
        guard file?.safeguards.snapshots != nil else { return }
        let wasOwed = status.withLock { status in
            defer { status.owesSnapshot = true }
            return status.owesSnapshot
        }
        guard !wasOwed else { return }
        Task(priority: .utility) { [weak self] in
            try await Task.sleep(for: .seconds(30))
            await self?.takeOwedSnapshot()
        }
    }

    /// Does not wait for a burst of writes to end, since the process may be about to be suspended.
    package func takeSnapshotIfDue() async {
        status.withLock { $0.owesSnapshot = true }
        await takeOwedSnapshot()
    }

    func takeOwedSnapshot() async {
        let isDue = status.withLock { status in
            defer { status.owesSnapshot = false }
            return status.owesSnapshot && status.health == .sound
        }
        // The file may have been closed and deleted since.
        guard isDue, let file, file.url.exists else { return }
        // Nobody waits for a snapshot. A full disk or a damaged file fails the user's next write too.
        try? await read { try file.snapshots?.takeIfDue(from: $0) }
    }
}
