import TandemDatabase
import TandemEssentials

extension Migration {
    /// The tables that a ``Pager`` needs. Put it among the app's migrations.
    ///
    /// An app may join one of them, and delete from it the items that it prunes:
    ///
    ///     tandemListItems (list TEXT, position INTEGER, item)
    ///
    /// `list` is the pager's name, `item` is the ID in the app's table, and ascending `position` is the list's order.
    /// Positions have gaps and may be negative. To look up by item on its index, strip the type: `item = +people.id`.
    public static let tandemLists = Migration(
        "tandemLists",
        sql: """
            CREATE TABLE tandemListItems (
                list TEXT NOT NULL, position INTEGER NOT NULL, item NOT NULL, sortKey, PRIMARY KEY (list, position)
            ) WITHOUT ROWID;
            CREATE UNIQUE INDEX tandemListItemsByItem ON tandemListItems (item, list);
            CREATE INDEX tandemListItemsByKey ON tandemListItems (list, sortKey) WHERE sortKey IS NOT NULL;
            CREATE TABLE tandemListSeen (list TEXT NOT NULL, item NOT NULL, PRIMARY KEY (list, item)) WITHOUT ROWID;
            CREATE TABLE tandemListPasses (
                list TEXT PRIMARY KEY, number INTEGER NOT NULL, refreshedAt REAL, pageCount INTEGER NOT NULL,
                itemCount INTEGER NOT NULL, cursor TEXT, frontier INTEGER, fruitlessPages INTEGER NOT NULL,
                isCatchingUp INTEGER NOT NULL, ending TEXT
            ) WITHOUT ROWID;
            """)
}

/// A list's latest walk through the server's pages, which a refresh begins. It commits with each page.
///
/// The items met so far are noted in `tandemListSeen`, which no view reads, so that an unchanged page wakes none.
package struct Pass: Codable, Equatable, Sendable {
    let list: String
    var number = 0
    var refreshedAt: Date?
    var pageCount = 0
    var itemCount = 0
    /// Where the next page begins.
    var cursor: String?
    /// The position of the last item met. Rows after it are left from earlier passes.
    package var frontier: Int64?
    /// How many pages in a row have brought no item that this pass had not met.
    var fruitlessPages = 0
    /// Whether the last page met rows left from earlier passes.
    package var isCatchingUp = false
    var ending: ListEnd?

    /// Whether a further page can be asked for.
    package var hasMore: Bool { pageCount > 0 && ending == nil }

    static func current(of list: String, in db: Connection) throws -> Pass {
        try db.fetchOne(Pass.self, "SELECT * FROM tandemListPasses WHERE list = \(list)") ?? Pass(list: list)
    }

    /// Forgets this pass, and returns an empty one that replies to this one cannot be added to.
    func restarted(in db: Connection) throws -> Pass {
        try db.execute("DELETE FROM tandemListSeen WHERE list = \(list)")
        return Pass(list: list, number: number + 1)
    }

    func save(in db: Connection) throws { try db.upsert([self], into: "tandemListPasses", key: "list") }
}
