import TandemEssentials

/// What ``Database/repair()`` did.
public struct RepairReport: Equatable, Sendable {
    /// Whether the file was replaced. If not, it was sound, and the rest of the report is empty.
    public internal(set) var didRepair = false
    /// Where the damaged file is now. Nil if there was none.
    public internal(set) var damagedFile: URL?
    /// The tables that could not be read whole. Derived tables are not among them.
    public internal(set) var damagedTables: Set<String> = []
    /// By table, how many rows came from the snapshot. Where there is a kept flag, only rows that have it count.
    public internal(set) var rowsFromSnapshot: [String: Int] = [:]
    /// When that snapshot was taken.
    public internal(set) var snapshotDate: Date?
    /// By the name of a table or of an index, how many rows are gone that the file's indexes listed. More may be.
    public internal(set) var lostRows: [String: Int] = [:]
    /// By table, how many rows were rescued with some of their text cut off.
    public internal(set) var partialRows: [String: Int] = [:]
}
