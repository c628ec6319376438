import TandemDatabase

extension PageStore where Item: Identifiable, ID == Item.ID, ID: LosslessStringConvertible {
    /// The same store for rows that the user edits through `outbox`, under the thing `prefix` and the row's ID.
    ///
    /// A page neither overwrites nor removes a row whose edit is waiting. Each page is fetched and stored while
    /// nothing is being sent, so a slow one cannot undo an edit that has just gone.
    public func sparingEdits(in outbox: Outbox<some Codable & Sendable>, prefix: String = "") -> PageStore {
        let waitingThings = outbox.waitingThings
        let edited: @Sendable (Connection) throws -> Set<ID> = { db in
            let things = try db.fetchAll(String.self, "SELECT thing FROM \(waitingThings)")
            return Set(things.filter { $0.hasPrefix(prefix) }.compactMap { ID(String($0.dropFirst(prefix.count))) })
        }
        var store = PageStore(
            save: { items, db in
                let spared = try edited(db)
                let listed = Set(try save(items.filter { !spared.contains($0.id) }, db)).union(spared)
                return items.map(\.id).filter(listed.contains)
            }, remove: remove)
        store.spared = edited
        store.turn = outbox.turn
        return store
    }
}

extension Pager {
    /// Puts a row that the user has made at the top of the list, in the transaction that stores it.
    ///
    /// Windows on the list then show it, and a mirror removes it once the server turns out not to have it.
    public nonisolated func add(_ id: some ItemID, in db: Connection) throws {
        _ = try ListOrder(list: list, db: db).place([.init(id: id, sortKey: nil)], after: nil, unbroken: true)
        try db.execute("INSERT OR IGNORE INTO tandemListSeen VALUES (\(list), \(id))")
    }
}
