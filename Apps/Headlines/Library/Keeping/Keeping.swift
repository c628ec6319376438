import TandemDatabase
import TandemEssentials
import TandemSync

/// Backups and repair. Each returns what to tell the user.
package struct Keeping: Sendable {
    let folder: URL
    let database: Database
    let subscriptions: Subscriptions
    let account: AccountSource
    let refresher: Refresher
    let downloads: Downloads
    let tidier: Tidier
    /// It runs by itself when the library is first used after an update.
    package let upgradeJob: Job<Void, Void>
    let now: @Sendable () -> Date

    /// Writes a copy of the library, with no pictures and no secrets, to one file.
    @discardableResult
    package func backUp(to file: URL) async throws -> String {
        try await database.backUp(to: file)
        return "Backed up \(try await contents()), to \(file.path)."
    }

    /// Puts a backup or a snapshot in the library's place, and keeps what was there beside it.
    package func restore(from file: URL) async throws -> String {
        // A damaged library cannot say whose the passwords are, and can be restored all the same.
        try? await bindSecretsToTheirServers()
        let replaced = try await whileIdle { try await database.restore(from: file) }
        let kept = replaced.map { " The library that was here is kept as \($0.path)." } ?? ""
        return "Restored \(try await contents()).\(kept)"
    }

    /// Rescues what a damaged library still holds. Each element is a sentence or two.
    package func repair() async throws -> [String] {
        let report = try await whileIdle { try await database.repair() }
        guard report.didRepair else { return ["The library is sound, so nothing was changed."] }
        if report.partialRows["preferences"] != nil {
            // The user's own limit is lost, and may have been longer than the usual one.
            try await database.write { try $0.execute("UPDATE preferences SET keepReadDays = 0") }
        }
        let leftovers = try await database.read(Mending.Leftovers.init)
        let lines = [
            "Repaired the library. It has \(try await contents()).",
            report.gainsFromSnapshot,
            report.losses(besides: leftovers),
            report.damagedFile.map { "The damaged file is kept as \($0.path)." },
        ]
        return lines.compactMap { $0 }
    }

    /// Brings the snapshots up to date. On Android they are all that the device backs up.
    package func takeSnapshotIfDue() async { await database.takeSnapshotIfDue() }

    /// Stops the jobs, and closes the library for good once the writes under way have ended.
    package func shutDown() async {
        await refresher.job.cancel()
        await refresher.quickJob.cancel()
        await account.job.cancel()
        await downloads.job.cancel()
        await downloads.shelf.pictures.shutDown()
        await database.shutDown()
    }

    /// Work that began before the library was replaced would store its results under IDs that now mean other things.
    private func whileIdle<Value: Sendable>(_ replace: @Sendable () async throws -> Value) async throws -> Value {
        try await refresher.job.whileStopped {
            try await refresher.quickJob.whileStopped {
                try await tidier.job.whileStopped {
                    try await downloads.job.whileStopped { try await account.whileStopped(replace) }
                }
            }
        }
    }

    private func bindSecretsToTheirServers() async throws {
        // Reading would create a library, which the restore would then keep.
        guard FileManager.default.fileExists(atPath: folder.appending(path: Library.fileName).path) else { return }
        try await subscriptions.bindPasswords()
        try await account.bindKey()
    }

    /// Such as "3 feeds and 120 articles, 4 of them starred".
    private func contents() async throws -> String {
        let query: SQL = """
            SELECT (SELECT count(*) FROM feeds WHERE isSubscribed), (SELECT count(*) FROM articles),
                (SELECT count(*) FROM articles WHERE isStarred)
            """
        return try await database.read { db in
            try db.fetchOne(query) {
                "\($0.int(0).counting("feed")) and \($0.int(1).counting("article")), \($0.int(2)) of them starred"
            } ?? ""
        }
    }
}
