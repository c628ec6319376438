import HeadlinesFeeds
import TandemDatabase
import TandemEssentials

/// What an import did.
package struct ImportReport: Equatable, Sendable {
    package var addedCount = 0
    package var knownCount = 0
    /// Why each of the other entries was passed over.
    package var problems: [String] = []
    /// The folders that were inside others, each as "Outer / Inner".
    var nestedFolders: [String] = []

    package var summary: String {
        let verb = knownCount == 1 ? "was" : "were"
        let known = knownCount == 0 ? "" : " \(knownCount) \(verb) there already."
        let skipped = problems.isEmpty ? "" : " \(problems.count) had no web address."
        return "Imported \(addedCount.counting("feed")).\(known)\(skipped)\(nestingNote)"
    }

    private var nestingNote: String {
        guard addedCount > 0, !nestedFolders.isEmpty else { return "" }
        let named = nestedFolders.prefix(3).map { "“\($0)”" }.joined(separator: ", ")
        let rest = nestedFolders.count > 3 ? " and \(nestedFolders.count - 3) more" : ""
        return " Folders do not nest here, so only the inner name is kept of \(named)\(rest)."
    }
}

/// Subscribes to feeds without fetching them. Those that are there already stay as they are.
struct Importer: Sendable {
    private var entries: [(feed: OPML.Subscription, address: FeedAddress)] = []
    private var problems: [String] = []
    private var nestedFolders: [String] = []

    /// Reads an OPML file or a list of addresses, or throws `FeedError`.
    init(_ data: Data) throws {
        if let list = try AddressList(data: data) {
            self.init(list.subscriptions)
            problems += list.skipped.map { "Line \($0.line) \($0.reason)." }
        } else {
            let opml = try OPML(data: data)
            self.init(opml.subscriptions)
            nestedFolders = opml.nestedFolders
        }
    }

    init(_ feeds: [OPML.Subscription]) {
        for feed in feeds {
            do {
                entries.append((feed, try FeedAddress(feed.url)))
            } catch {
                problems.append((feed.title.map { $0 == feed.url ? "" : "\($0): " } ?? "") + "\(error)")
            }
        }
    }

    /// Returns the passwords that were in the addresses, which the caller must keep elsewhere.
    func store(marksBacklogRead: Bool = false, in db: Connection) throws -> (ImportReport, [Int64: FeedLogin]) {
        var report = ImportReport(problems: problems, nestedFolders: nestedFolders)
        var logins: [Int64: FeedLogin] = [:]
        for (feed, address) in entries {
            let known = try FeedAddress.feedID(for: address.url, in: db)
            guard try known.flatMap({ try Subscription.fetch(id: $0, db) }) == nil else {
                report.knownCount += 1
                continue
            }
            let id = try Self.subscribe(to: address.url, reviving: known, folder: feed.folder?.folderName, in: db)
            try db.execute(
                """
                UPDATE feeds SET customTitle = \(feed.title == feed.url ? nil : feed.title), siteURL = \(feed.siteURL),
                    marksBacklogRead = \(marksBacklogRead)
                WHERE id = \(id)
                """)
            logins[id] = address.login
            report.addedCount += 1
        }
        return (report, logins)
    }

    static func subscribe(to url: URL, reviving known: Int64?, folder: String?, in db: Connection) throws -> Int64 {
        if known == nil { try db.execute("INSERT INTO feeds (url) VALUES (\(url.absoluteString))") }
        let id = known ?? db.lastInsertedRowID
        try db.execute("UPDATE feeds SET isSubscribed = 1, url = \(url.absoluteString) WHERE id = \(id)")
        try FeedAddress.register(url, for: id, in: db)
        if folder != nil { try Subscription.setFolder(folder, of: id, in: db) }
        return id
    }
}

extension OPML {
    /// The user's subscriptions, without their passwords.
    @Sendable static func export(_ db: Connection) throws -> String {
        let feeds = try HeadlinesLibrary.Subscription.fetchAll(db)
        return OPML(
            subscriptions: feeds.map { .init(url: $0.url, title: $0.title, siteURL: $0.siteURL, folder: $0.folder) }
        ).xml
    }
}
