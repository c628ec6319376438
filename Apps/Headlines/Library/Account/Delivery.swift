import HeadlinesSyncService
import TandemDatabase

/// An item from the server, made ready to store. A server's IDs are not for ever: it may give one to another item, or
/// fetch the same item again under another.
struct Delivery: Sendable {
    let item: RemoteItem
    let arrival: Arrival

    init(_ item: RemoteItem) {
        var arrival = Arrival(item.content, feedURL: nil)
        arrival.remoteID = item.id
        self.item = item
        self.arrival = arrival
    }

    /// What an item keeps when it is fetched again.
    var lastingIdentity: Identity { arrival.identity.keeping([.link, .title, .date]) }

    /// Whether this can be an edit of the article that has its ID.
    func isSameArticle(asLink link: Int64, title: Int64, date: Int64) -> Bool {
        let new = arrival.identity
        if new.link == 0, link == 0 { return new.title == title || new.date == date }
        return new.link == link || new.title == title
    }
}

extension [Delivery] {
    /// The IDs of stored articles that these items repeat under other IDs. The server may have purged those.
    @Sendable func idsOfTwins(_ db: Connection) throws -> [Int64] {
        let identities = Set(map(\.lastingIdentity))
        let stored = try db.fetchAll(
            """
            SELECT remoteID, linkMark, titleMark, dateMark FROM articles
            WHERE story IN \(set: identities.map(\.link)) AND +remoteID NOT IN \(set: map(\.item.id)) AND id NOT IN purged
                AND +feedID IN (SELECT id FROM feeds WHERE remoteID IN \(set: map(\.item.feedID))) AND +remoteID NOTNULL
            """
        ) {
            (
                id: $0.int64(0),
                identity: Identity(guid: 0, link: $0.int64(1), title: $0.int64(2), date: $0.int64(3), body: 0)
            )
        }
        return stored.filter { identities.contains($0.identity) }.map(\.id)
    }
}
