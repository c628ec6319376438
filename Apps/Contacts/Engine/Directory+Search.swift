import TandemDatabase
import TandemSync

extension Directory {
    static let searchIndex = SearchIndex("peopleSearch")

    /// Those who match `typed`, or all if it is blank, by name. A favourite who has left the server is among them.
    func search(_ typed: String, favouritesOnly: Bool = false) -> Window<[String], Contact> {
        let isNumber = typed.contains(where: \.isNumber) && typed.allSatisfy { $0.isNumber || " +-().".contains($0) }
        let query = SearchQuery(isNumber ? typed.filter(\.isNumber) : typed, shortestPrefix: 1)
        let isListed: SQL = "EXISTS (SELECT 1 FROM tandemListItems WHERE item = +people.id)"
        return Window(in: database, key: { [$0.person.name, $0.person.id] }) { keyset, db in
            let found: SQL = "SELECT rowid FROM peopleSearch WHERE \(try Self.searchIndex.matches(query, in: db))"
            let matches: SQL = typed.allSatisfy(\.isWhitespace) ? "1" : "number IN (\(found))"
            return try db.fetchAll(
                Contact.self,
                """
                SELECT * FROM people WHERE \(matches) AND (isFavourite OR (NOT \(favouritesOnly) AND \(isListed)))
                AND \(keyset.clause(orderedBy: ["name COLLATE NOCASE", "id"]) { $0 })
                """)
        }
    }

    /// Runs in the transaction that stores `people`, so the index always agrees with the table.
    @Sendable static func index(_ people: [Person], in db: Connection) throws {
        try index(where: "id IN \(set: people.map(\.id))", in: db)
    }

    static func index(where condition: SQL, in db: Connection) throws {
        let texts = try db.fetchAll("SELECT number, name, email, phone, mobile FROM people WHERE \(condition)") { row in
            let words = (1...4).map(row.string) + endings(of: row.string(3)) + endings(of: row.string(4))
            return (id: row.int64(0), text: words.joined(separator: " "))
        }
        try searchIndex.store(SearchIndex.entries(texts), in: db)
    }

    /// The index finds words by how they begin, so with every ending of a number it finds any run of its digits.
    private static func endings(of phone: String) -> [String] {
        let digits = phone.filter(\.isNumber).prefix(20)
        return digits.indices.map { String(digits[$0...]) }
    }
}
