import HeadlinesSyncService
import TandemHTTP

// MARK: Marks

extension ReaderClient {
    /// PHP drops a form's fields after the thousandth, with no error.
    private static let batchSize = 500

    /// Before 2.3.0, Miniflux takes a state away if it is added twice. So a state is added only where it is lacking.
    package func send(_ marks: [Mark]) async throws -> MarkReceipt {
        func ids(_ flag: Mark.Flag, _ isOn: Bool) -> [Int64] {
            marks.filter { $0.flag == flag && $0.isOn == isOn }.map(\.remoteID)
        }
        var receipt = MarkReceipt()
        try await editTag("r", Stream.read, of: ids(.read, false))
        try await editTag("r", Stream.starred, of: ids(.starred, false))

        let unstarred = try await lacking(.starred, among: ids(.starred, true), gone: &receipt.gone)
        try await editTag("a", Stream.starred, of: unstarred)
        // Another device may have starred one at the same moment.
        try await editTag("a", Stream.starred, of: lacking(.starred, among: unstarred, gone: &receipt.gone))

        let unread = try await lacking(.read, among: ids(.read, true), gone: &receipt.gone)
        try await editTag("a", Stream.read, of: unread)
        receipt.done = marks
        return receipt
    }

    private func lacking(_ flag: Mark.Flag, among ids: [Int64], gone: inout Set<Int64>) async throws -> [Int64] {
        // For many items, one list costs less than their contents.
        let listed = flag == .read && ids.count > 20 ? try await unreadIDs().intersection(ids) : []
        let doubtful = ids.filter { !listed.contains($0) }
        let found = try await items(withIDs: doubtful)
        gone.formUnion(Set(doubtful).subtracting(found.map(\.id)))
        return listed.sorted() + found.filter { !$0.has(flag) }.map(\.id)
    }

    private func editTag(_ action: String, _ tag: String, of ids: [Int64]) async throws {
        for batch in ids.pages(of: Self.batchSize) {
            try await wire.write("edit-tag", [(action, tag)] + Stream.fields(for: batch))
        }
    }
}

// MARK: Subscriptions

/// Each change begins by reading the list, since the servers answer a repeated one with an error, or hang up.
extension ReaderClient {
    package func subscribe(to address: String) async throws -> RemoteFeed {
        try await refusingAfterTwoTries("\(address.prefix { $0 != "?" }) could not be added") {
            if let known = try await feeds().first(where: { $0.url == address }) { return known }
            let addedID = try await quickAdd(address)
            let feeds = try await feeds()
            // With no ID, the server may have that site's feed already, even from an attempt whose reply was lost.
            return feeds.first { $0.id == addedID } ?? feeds.first { [address, address + "/"].contains($0.siteURL) }
        }
    }

    package func change(feed id: Int64, _ change: FeedChange) async throws {
        _ = try await refusingAfterTwoTries("The change could not be made") { () -> Bool? in
            guard let feed = try await feeds().first(where: { $0.id == id }) else { return true }
            let fields: [Field] =
                switch change {
                case .unsubscribe: [("ac", "unsubscribe")]
                case .rename(let title): [("ac", "edit"), ("t", title)]
                case .move(let folder?): [("ac", "edit"), ("a", Stream.label(folder))]
                case .move(nil): [("ac", "edit"), ("r", feed.folder.map(Stream.label))]
                }
            return try await unlessRefused {
                try await wire.write("subscription/edit", [("s", Stream.feed(id))] + fields)
            }
            .map { true }
        }
        guard change == .move(folder: nil), !wire.login.isFreshRSS else { return }
        throw SyncError.refused("This server keeps every feed in a folder.")
    }

    /// The ID of the new feed, or nil if the server added none: it may have it already.
    private func quickAdd(_ address: String) async throws -> Int64? {
        let response = try await unlessRefused { try await wire.post("subscription/quickadd", [("quickadd", address)]) }
        return try response?.json(Reply.QuickAdd.self).streamId.flatMap(Stream.feedID)
    }

    /// Nil for a status that the servers use to say no.
    private func unlessRefused<Value>(_ request: () async throws -> Value) async throws -> Value? {
        do {
            return try await request()
        } catch let error as HTTPError where [400, 404, 500].contains(error.response?.status) {
            return nil
        }
    }

    /// Miniflux answers 500 both when it fails and when it refuses. If it lists its feeds meanwhile, it is not down.
    private func refusingAfterTwoTries<Value>(_ failure: String, _ attempt: () async throws -> Value?) async throws
        -> Value
    {
        for _ in 0..<2 {
            if let value = try await attempt() { return value }
        }
        throw SyncError.refused("\(failure): the server refused, and does not say why. Its own pages may.")
    }
}
