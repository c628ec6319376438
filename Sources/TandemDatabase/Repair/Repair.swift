import TandemEssentials

/// Builds a sound database from a damaged one.
///
/// Rows come from the file with its log applied, then from the file alone, since the log may be another file's, and
/// then from the newest snapshot. The later sources give only what the user keeps, and rows of damaged tables.
final class Repair {
    private let file: DatabaseFile
    private let draft: Draft
    private let db: Connection
    private let derived: Set<String>
    private var merger: RowMerger
    private var report = RepairReport()
    /// Whether a later source had something that the user keeps and the first one lacked.
    private var hasFoundKeptRow = false

    init(of file: DatabaseFile) throws {
        self.file = file
        draft = try Draft(of: file.url)
        db = try draft.connection
        derived = Set(file.safeguards.derived.flatMap(\.names))
        merger = RowMerger(into: db, keptFlags: file.safeguards.keptFlags)
    }

    func run() throws -> RepairReport {
        guard file.url.exists || file.snapshots?.newestFirst.isEmpty == false else {
            throw DatabaseError(.statement, saying: "There is no \(file.url.path) to repair.")
        }
        let alone = try Pages(of: file.url)
        var finders = try [alone.applying(log: file.url.log), alone].compactMap { $0 }.map(RowFinder.init)
        let wasSound = isFileSound
        try db.transaction(writing: true) { _ in
            let shapes = try createTables(applying: appliedMigrations(in: &finders))
            let firstRows = try takeFirstRows(of: shapes)
            try db.withoutTriggers {
                for index in finders.indices { try rescueRows(of: shapes, with: &finders[index], isFirst: index == 0) }
                for (table, row) in firstRows where report.damagedTables.contains(table) {
                    try merger.add(row, to: table, isPartial: true)
                }
            }
            try db.migrate(file.migrations, checkingReferences: false)
            try db.withoutTriggers(fillGapsFromSnapshot)
        }
        // A log from another time can make a file that is sound, and yet lacks rows.
        let mayHaveStaleLog = finders.count > 1 && hasFoundKeptRow
        if wasSound, report.damagedTables.isEmpty, !mayHaveStaleLog {
            file.forgetDamage()
            return RepairReport()
        }
        try db.transaction(writing: true) { try $0.mend(by: file.safeguards) }
        try countLosses(with: &finders[0])
        report.didRepair = true
        report.damagedFile = try file.replace(with: draft, keepingAs: "damaged")
        return report
    }

    private var isFileSound: Bool {
        do {
            try file.url.requireWholePages()
            let connection = try Connection.readOnly(file.url)
            guard try connection.isSound(), try !connection.hasBrokenReference() else { return false }
            let copy = try Draft(of: file.url, suffix: "-check")
            try copy.copy(connection)
            return try copy.connection.hasSoundSearchIndexes()
        } catch {
            return false
        }
    }

    // MARK: The schema

    /// The steps that made the file. If it no longer says, it is taken to be up to date.
    private func appliedMigrations(in finders: inout [RowFinder]) throws -> [Migration] {
        var names: Set<StoredValue> = []
        let isWhole = finders[0].walk(.migrations) { names.formUnion($0.values) }
        let known = file.migrations.filter { names.contains(.text($0.name)) }
        guard isWhole, !known.isEmpty else { return file.migrations }
        guard known.count == names.count else { throw DatabaseError(.newerVersion, path: file.url.path) }
        return known
    }

    private func createTables(applying migrations: [Migration]) throws -> [TableShape] {
        var shapes: [String: TableShape] = [:]
        for count in migrations.indices.map({ $0 + 1 }) {
            try db.migrate(Array(migrations.prefix(count)))
            for table in try db.ordinaryTables() {
                var shape = try TableShape(of: table, in: db)
                shape.widths.formUnion(shapes[table]?.widths.filter { $0 < shape.columns.count } ?? [])
                shapes[table] = shape
            }
        }
        return try db.ordinaryTables().filter { !derived.contains($0) }.compactMap { shapes[$0] }
    }

    /// Removes and returns the rows that the migrations added, which stand in only for those that are lost.
    private func takeFirstRows(of shapes: [TableShape]) throws -> [(table: String, row: StoredRow)] {
        var rows: [(table: String, row: StoredRow)] = []
        try db.withoutTriggers {
            for table in shapes.map(\.name) {
                try db.forEachStoredRow("SELECT * FROM \(name: table)") { rows.append((table, $0)) }
                try db.execute("DELETE FROM \(name: table)")
            }
        }
        return rows
    }

    // MARK: Rows

    private func rescueRows(of shapes: [TableShape], with finder: inout RowFinder, isFirst: Bool) throws {
        let wanted = isFirst ? Set(shapes.map(\.name)) : try tablesToFill()
        func rescue(_ shape: TableShape, _ record: Record) throws {
            guard wanted.contains(shape.name) else { return }
            let row = shape.row(from: record)
            let isNew = try merger.add(row, to: shape.name, isPartial: record.isPartial)
            if isNew, !isFirst, merger.isKept(row, in: shape.name) { hasFoundKeptRow = true }
        }
        for shape in shapes {
            let isWhole = try finder.walk(shape) { try rescue(shape, $0) }
            if !isWhole, isFirst { report.damagedTables.insert(shape.name) }
        }
        var lastIDs: [(table: String, id: Int64)] = []
        finder.walk(.lastRowIDs) { record in
            guard case .text(let table) = record.values[0], case .integer(let id) = record.values[1] else { return }
            if (0..<1 << 48).contains(id) { lastIDs.append((table, id)) }
        }
        try finder.visitStrays(of: shapes, visit: rescue)
        try db.reserveRowIDs(lastIDs)
    }

    private func fillGapsFromSnapshot() throws {
        for snapshot in file.snapshots?.newestFirst ?? [] {
            // One that is damaged too, or from a later version, gives way to the one before it.
            guard let source = try? Connection.readOnly(snapshot.url).upgradedCopy(migrations: file.migrations),
                try source.isSound()
            else { continue }
            for table in try tablesToFill() {
                try source.forEachStoredRow("SELECT * FROM \(name: table)") { row in
                    guard try merger.add(row, to: table) else { return }
                    let isKept = merger.isKept(row, in: table)
                    if isKept { hasFoundKeptRow = true }
                    if isKept || file.safeguards.keptFlags[table] == nil {
                        report.rowsFromSnapshot[table, default: 0] += 1
                    }
                }
            }
            report.snapshotDate = snapshot.date
            return try db.reserveRowIDs(source.lastRowIDs())
        }
    }

    /// The tables that are damaged, have a kept flag, or refer to one that has.
    private func tablesToFill() throws -> Set<String> {
        let flagged = Set(file.safeguards.keptFlags.keys)
        let tables = try db.ordinaryTables().filter { table in
            try report.damagedTables.contains(table) || flagged.contains(table)
                || db.references(from: table).contains { flagged.contains($0.parent) }
        }
        return Set(tables).subtracting(derived)
    }

    private func countLosses(with finder: inout RowFinder) throws {
        report.partialRows = merger.partialRows.mapValues(\.count).filter { $0.value > 0 }
        for table in report.damagedTables where try db.hasTable(table) && TableShape(of: table, in: db).isKeyedByRowID {
            let present = Set(try db.fetchAll("SELECT rowid FROM \(name: table)") { $0.int64(0) })
            var lost: Set<Int64> = []
            for index in finder.trees where index.table == table && index.name != table {
                let lostFromIndex = Set(finder.rowIDs(in: index)).subtracting(present)
                if !lostFromIndex.isEmpty { report.lostRows[index.name] = lostFromIndex.count }
                lost.formUnion(lostFromIndex)
            }
            if !lost.isEmpty { report.lostRows[table] = lost.count }
        }
    }
}
