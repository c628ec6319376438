import TandemDatabase

/// What it means when a stored item is not among those that the server sends.
public enum Reconciliation: Sendable {
    /// Nothing: the server shows a rolling window, as for news.
    case accumulate
    /// That it is gone: the server shows everything, as for a directory.
    case mirror
}

/// Merges one page into a list, within one transaction.
struct Reconciler<Item: Sendable, ID: ItemID>: Sendable {
    let policy: Reconciliation
    let source: PageSource<Item>
    let store: PageStore<Item, ID>

    func merge(_ page: Page<Item>, into pass: inout Pass, in db: Connection) throws {
        let ids = try store.save(page.items, db)
        let keys = ids.count == page.items.count ? source.order.map { page.items.map($0.key) } : nil
        let spared = Array(try store.spared(db))
        if policy == .mirror, let keys, let span = try span(of: keys, in: pass, db: db) {
            try drop(from: pass.list, where: "\(span) AND item NOT IN \(try SQL.set(ids + spared))", in: db)
        }

        // An item that this pass has met already was pushed across a page boundary. It stays where it is.
        var unmet = try markSeen(ids, in: pass.list, db: db)
        let members = ids.indices.filter { unmet.remove(ids[$0]) != nil }
            .map { ListOrder.Member(id: ids[$0], sortKey: keys?[$0]) }
        // Their edits may be sent before the last page, and this one was too early to have them.
        if !spared.isEmpty { _ = try markSeen(spared, in: pass.list, db: db) }
        pass.isCatchingUp = try holdsAny(of: members.map(\.id), list: pass.list, in: db)
        // What has dropped out of a rolling window stays, but must not stand above the current lead.
        let isLead = policy == .accumulate && pass.pageCount == 0
        pass.frontier = try ListOrder(list: pass.list, db: db).place(members, after: pass.frontier, unbroken: isLead)
        let isUnmet: SQL = "item NOT IN (SELECT item FROM tandemListSeen WHERE list = \(pass.list))"
        var source = source
        if policy == .mirror, pass.pageCount == 0 {
            let unmetItem: SQL = "SELECT 1 FROM tandemListItems WHERE list = \(pass.list) AND \(isUnmet) LIMIT 1"
            if try db.fetchOne(Int.self, unmetItem) != nil { source.trustsTinyFirstPage = false }
        }
        source.advance(&pass, by: page, newCount: members.count, hasUsableItems: !ids.isEmpty)
        if policy == .mirror, pass.ending == .complete { try drop(from: pass.list, where: isUnmet, in: db) }
    }

    /// The condition for the sort keys that a page spans, or nil if its keys belie the order that the app declared.
    ///
    /// The ends are left out, since an item with an equal key may be on the neighbouring page.
    private func span(of keys: [any SQLValue], in pass: Pass, db: Connection) throws -> SQL? {
        let bound: [SQL] = keys.map { .value($0) }
        guard let first = bound.first, let last = bound.last else { return nil }
        let (before, after): (SQL, SQL) = source.order?.isDescending == true ? (">", "<") : ("<", ">")
        for (key, next) in zip(bound, bound.dropFirst()) {
            guard try db.fetchOne("SELECT \(key) \(after) \(next)", read: { $0.bool(0) }) == false else { return nil }
        }
        guard pass.pageCount > 0 else { return "sortKey \(before) \(last)" }
        let previous: SQL =
            "SELECT sortKey FROM tandemListItems WHERE list = \(pass.list) AND position = \(pass.frontier)"
        let start: SQL = source.isSeamless ? "coalesce((\(previous)), \(first))" : first
        return "sortKey \(after) \(start) AND sortKey \(before) \(last)"
    }

    /// Notes that the pass has met `ids`, and returns those that it had not met before.
    private func markSeen(_ ids: [ID], in list: String, db: Connection) throws -> Set<ID> {
        let sql: SQL =
            "INSERT OR IGNORE INTO tandemListSeen SELECT \(list), value FROM \(try SQL.set(ids)) RETURNING item"
        return Set(try db.fetchAll(ID.self, sql))
    }

    private func holdsAny(of ids: [ID], list: String, in db: Connection) throws -> Bool {
        let sql: SQL = """
            SELECT 1 FROM tandemListItems INDEXED BY tandemListItemsByItem
            WHERE list = \(list) AND item IN \(try SQL.set(ids))
            """
        return try db.fetchOne(sql) { _ in } != nil
    }

    /// Takes items out of the list, and hands those that no other list holds to the app.
    private func drop(from list: String, where condition: SQL, in db: Connection) throws {
        let dropped = try db.fetchAll(
            ID.self, "DELETE FROM tandemListItems WHERE list = \(list) AND \(condition) RETURNING item")
        guard !dropped.isEmpty else { return }
        let unlisted = try db.fetchAll(
            ID.self,
            """
            SELECT value FROM \(try SQL.set(dropped))
            WHERE NOT EXISTS (SELECT 1 FROM tandemListItems WHERE item = value)
            """)
        if !unlisted.isEmpty { try store.remove(unlisted, db) }
    }
}

extension SQL {
    /// One bound value, of a type known only at run time.
    static func value(_ value: some SQLValue) -> SQL { "\(value)" }
}
