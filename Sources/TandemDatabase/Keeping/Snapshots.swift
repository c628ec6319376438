import TandemEssentials

/// The snapshots of one database. Each is a database of the same format that holds only the plan's rows.
///
/// They are numbered, as in `library-12.sqlite`, so that their order does not depend on the clock.
struct Snapshots {
    struct Snapshot {
        let url: URL
        let number: Int
        let isBeforeUpgrade: Bool
        let date: Date
    }

    /// The table that marks a file as a snapshot, and holds its signature.
    static let marker = "tandemSnapshot"

    private static let upgradeSuffix = "-before-upgrade"
    private static let keptCount = 4
    private static let hour: TimeInterval = 3600
    private static let day = 24 * hour
    /// A snapshot up to this size is cheap enough to take after every change.
    private static let smallSize = 2 << 20

    let folder: Folder
    private let file: DatabaseFile
    private let plan: SnapshotPlan
    private let prefix: String

    init(of file: DatabaseFile, plan: SnapshotPlan) {
        self.file = file
        self.plan = plan
        folder = Folder(url: file.url.folder.url.appending(path: "snapshots"))
        prefix = file.url.deletingPathExtension().lastPathComponent + "-"
    }

    var newestFirst: [Snapshot] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.url.path)) ?? []
        return names.compactMap(snapshot(named:)).sorted { $0.number > $1.number }
    }

    /// Takes a snapshot if the newest is a day old, or if the rows have changed and it is small or an hour old.
    func takeIfDue(from db: Connection) throws {
        guard let newest = newestFirst.first, !newest.isBeforeUpgrade else { return try take(from: db) }
        let age = abs(newest.date.timeIntervalSinceNow)
        guard age >= Self.hour || newest.url.byteCount ?? 0 <= Self.smallSize else { return }
        // One that cannot be read is due too.
        let stored = try? Connection.readOnly(newest.url).fetchOne(Int64.self, "SELECT * FROM \(name: Self.marker)")
        if try age >= Self.day || stored != signature(of: db) { try take(from: db) }
    }

    func take(from db: Connection) throws { try write(from: db, suffix: "", signature: signature(of: db)) }

    func takeBeforeUpgrade(from db: Connection) throws { try write(from: db, suffix: Self.upgradeSuffix, signature: 0) }

    private func write(from source: Connection, suffix: String, signature: Int64) throws {
        try folder.url.reportingFailure(folder.create)
        try folder.whileLocked(file.patience, path: folder.url.path) {
            let number = (newestFirst.first?.number ?? 0) + 1
            let draft = try Draft(of: folder.url.appending(path: "\(prefix)\(number)\(suffix).sqlite"), pageSize: 2048)
            let applied = try source.appliedMigrations()
            try draft.connection.transaction(writing: true) { db in
                try db.migrate(file.migrations.filter { applied.contains($0.name) })
                try db.withoutTriggers { try copyRows(from: source, to: db) }
                try db.execute("CREATE TABLE \(name: Self.marker) AS SELECT \(signature) AS signature")
            }
            try draft.putInPlace()
            removeOldOnes()
        }
    }

    private func copyRows(from source: Connection, to db: Connection) throws {
        for (table, query) in plan.rows where try db.hasTable(table) {
            try db.execute("DELETE FROM \(name: table)")
            try source.forEachStoredRow(query) { try db.insertIfAllowed($0, into: table) }
        }
        try db.reserveRowIDs(source.lastRowIDs())
    }

    /// Keeps the newest, some that are at least a day apart, and the one from before the last upgrade.
    private func removeOldOnes() {
        let all = newestFirst
        var regular = all.filter { !$0.isBeforeUpgrade }
        var old = Array(all.filter(\.isBeforeUpgrade).dropFirst())
        if regular.count > 2, abs(regular[1].date.timeIntervalSince(regular[2].date)) < Self.day {
            old.append(regular.remove(at: 1))
        }
        for snapshot in old + regular.dropFirst(Self.keptCount) { snapshot.url.removeIfPresent() }
    }

    /// The FNV-1a hash of the plan's signature.
    private func signature(of db: Connection) throws -> Int64 {
        let statement = try db.bound(plan.signature)
        var text = ""
        try statement.forEachRow { row in
            text += (0..<row.columnCount).map(row.string).joined(separator: "\n")
        }
        let hash = text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
        return Int64(bitPattern: hash)
    }

    private func snapshot(named name: String) -> Snapshot? {
        guard name.hasPrefix(prefix), name.hasSuffix(".sqlite") else { return nil }
        let label = name.dropFirst(prefix.count).dropLast(".sqlite".count)
        let isBeforeUpgrade = label.hasSuffix(Self.upgradeSuffix)
        let url = folder.url.appending(path: name)
        guard let number = Int(label.dropLast(isBeforeUpgrade ? Self.upgradeSuffix.count : 0)),
            let date = try? FileManager.default.attributesOfItem(atPath: url.path)[.modificationDate] as? Date
        else { return nil }
        return Snapshot(url: url, number: number, isBeforeUpgrade: isBeforeUpgrade, date: date)
    }
}
