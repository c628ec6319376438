/// What an app knows of its tables, by which a ``Database`` takes snapshots and recovers from damage.
///
///     var safeguards = Safeguards()
///     safeguards.derived = [index.derivedTables(refill: indexEveryone)]
///     safeguards.snapshots = SnapshotPlan(
///         rows: ["people": "SELECT * FROM people WHERE isFavourite"],
///         signature: "SELECT group_concat(id) FROM people WHERE isFavourite")
///     safeguards.keptFlags = ["people": "isFavourite"]
public struct Safeguards: Sendable {
    /// What the user should do about damage. It ends the message of each such error.
    public var advice = "Restore a backup, or move it away."
    /// Tables that can be made again from the others. Damage to these alone is mended with no error.
    public var derived: [DerivedTables] = []
    /// What automatic snapshots hold. Nil for none.
    public var snapshots: SnapshotPlan?
    /// For a table, the column that is 1 where the user wants to keep the row, such as a star.
    ///
    /// A repair keeps each row for which it is 1 in any copy that it reads, and the rows that refer to it.
    public var keptFlags: [String: String] = [:]
    /// Brings the rows back in line with the app's rules after a repair, or after a snapshot is restored.
    ///
    /// Any row may be missing. Foreign keys are off, and rows that still refer to a missing one are deleted afterwards.
    public var mend: @Sendable (Connection) throws -> Void = { _ in }

    /// Whether the file is kept in a form that ``Database/giveSpaceBack()`` can shrink.
    package var shrinks = false

    /// Whether a file that is missing is rebuilt from its snapshots without asking. Otherwise that takes a repair.
    package var rebuildsIfMissing = false
    /// Hears how many of an upgrade's steps are done. The last call says all of them, even if it failed.
    package var onUpgrade: @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in }
    /// Does at once what an upgrade leaves for later, in the copy that is read while the file cannot be written.
    package var finishUpgrade: @Sendable (Connection) throws -> Void = { _ in }

    /// Safeguards with no derived tables and no snapshots.
    public init() {}
}

/// Tables whose rows all follow from other tables or from files, such as a search index or a count.
public struct DerivedTables: Sendable {
    let names: [String]
    let refill: @Sendable (Connection) throws -> Void

    /// `refill` finds the tables empty. No other table may have a foreign key to them.
    public init(_ names: [String], refill: @escaping @Sendable (Connection) throws -> Void) {
        self.names = names
        self.refill = refill
    }
}

/// The rows that cannot be fetched again, which a ``Database`` keeps copies of in `snapshots/` beside its file.
public struct SnapshotPlan: Sendable {
    let rows: [String: SQL]
    let signature: SQL

    /// Describes a snapshot.
    ///
    /// - Parameters:
    ///   - rows: For each table, a query for the rows to keep, with the table's column names. The table needs a primary
    ///     key. A snapshot is also taken before an upgrade, so each query must suit every released form of its table.
    ///   - signature: A query for one row that differs whenever those rows have changed in a way that matters.
    public init(rows: [String: SQL], signature: SQL) {
        self.rows = rows
        self.signature = signature
    }
}
