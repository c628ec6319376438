import TandemDatabase

extension Articles {
    /// An unread article, and where to show it.
    package struct NextUnread: Equatable, Sendable {
        package enum Place: Equatable, Sendable {
            case sameList
            case feed(Int64)
            case unread
        }

        package let id: Int64
        package let place: Place
    }

    /// The article right below or above the one with `id`.
    package func neighbour(of id: Int64, isBelow: Bool, in list: ArticleList) async throws -> Int64? {
        try await database.read { try list.neighbour(of: id, isBelow: isBelow, $0) }
    }

    /// The unread article to read after the one with `id`: the next in its list, or else the first there.
    ///
    /// A feed or a folder that is read leads on to the next feed of the sidebar that is not, and any other list to Unread.
    package func nextUnread(after id: Int64?, in list: ArticleList) async throws -> NextUnread? {
        try await database.read { db in
            func first(in query: ArticleQuery, named name: String) throws -> Int64? {
                var query = query
                query.isOldestFirst = try ListChoices.fetch(name, db).isOldestFirst
                return try ArticleList.stored(query).nextUnread(after: nil, db).flatMap { $0 == id ? nil : $0 }
            }
            if let next = try list.nextUnread(after: id, db) { return NextUnread(id: next, place: .sameList) }
            if case .stored(let query) = list, query.scope != .everything {
                for feed in try Subscription.fetchAll(db).following(query.scope) where feed.unread > 0 && !feed.isQuiet
                {
                    let next = try first(in: ArticleQuery(.feed(feed.id)), named: ListChoices.name(ofFeed: feed.id))
                    if let next { return NextUnread(id: next, place: .feed(feed.id)) }
                }
            }
            return try first(in: .unread, named: ListChoices.nameOfUnread).map { NextUnread(id: $0, place: .unread) }
        }
    }
}

extension Subscriptions {
    /// The feed below or above those in `scope`, going round, among those that the sidebar shows.
    package func neighbour(of scope: ArticleQuery.Scope, isBelow: Bool) async throws -> Int64? {
        try await database.read { db in
            let hidesRead = try Preferences.fetch(db).hidesReadFeeds
            let feeds = try Subscription.fetchAll(db)
            let onward = (isBelow ? feeds : feeds.reversed()).following(scope)
            return onward.first { $0.unread > 0 || !hidesRead }?.id
        }
    }
}

extension [Subscription] {
    /// The feeds outside `scope`, beginning after it and going round.
    fileprivate func following(_ scope: ArticleQuery.Scope) -> [Subscription] {
        let isInScope = { (feed: Subscription) in scope == .feed(feed.id) || scope == feed.folder.map { .folder($0) } }
        guard let first = firstIndex(where: isInScope), let last = lastIndex(where: isInScope) else { return self }
        return Array(self[(last + 1)...] + self[..<first])
    }
}
