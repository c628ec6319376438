import TandemDatabase
import TandemEssentials
import TandemHTTP

// Sends each creation so that it is applied once, however many replies are lost.
extension TableLink {
    struct Draft: Sendable {
        let id: String
        let edit: RowEdit
        let creation: RowCreation<Record>
    }

    private static var unknownOutcome: String {
        "It was sent, but no answer came. Check whether the server has it before sending it again."
    }

    /// How long a server is given to finish a request that has timed out.
    private static var timeToFinish: TimeInterval { 30 }

    func create(_ row: RowStore.Row, _ entry: OutboxEntry<RowEdit>) async throws -> Delivery<RowEdit> {
        let draft = try await database.read { try self.draft(of: row, entry.edit, key: entry.idempotencyKey, in: $0) }
        if entry.earlierAttempts > 0 {
            do {
                if let delivery = try await settleEarlierAttempts(at: draft, row, entry) { return delivery }
            } catch {
                try Task.checkCancellation()
                // The search failed, which says nothing of the creation.
                guard case .refused(let reason) = Verdict(on: error) else {
                    return Delivery(.failed(error, .neverSent))
                }
                return Delivery(.uncertain(reason))
            }
        }
        guard let create = server.create else { return refusal(of: row, "The server does not let these be made.") }
        do {
            return acknowledgement(of: draft, as: try await create(draft.creation))
        } catch {
            try Task.checkCancellation()
            return delivery(after: error, creating: row, entry)
        }
    }

    /// Nil if it is safe to send the creation again.
    private func settleEarlierAttempts(at draft: Draft, _ row: RowStore.Row, _ entry: OutboxEntry<RowEdit>)
        async throws -> Delivery<RowEdit>?
    {
        let found: ServerRow<Record>?
        switch server.lostCreation.kind {
        case .repeatKey: return nil
        case .askUser: return entry.mayHaveArrived ? Delivery(.uncertain(Self.unknownOutcome)) : nil
        case .find(let find): found = try await unclaimed(find(draft.creation))
        case .match: found = try await search(for: draft)
        }
        if let found { return acknowledgement(of: draft, as: found) }
        if draft.edit.wasAccepted { return Delivery(.uncertain(Verdict.unreadableReply)) }
        if let timedOutAt = draft.edit.timedOutAt, abs(outbox.now().timeIntervalSince(timedOutAt)) < Self.timeToFinish {
            let message = "The server may still be working on a new row. It will be sent again if it does not appear."
            return Delivery(.failed(SyncFailure(.server, message: message), .mayHaveCreated))
        }
        if row.isDeleted { return Delivery(.dropped) { try rows.remove(row.id, in: $0) } }
        // The user may since have mended what made it fail.
        var latest = draft.edit
        latest.fields = try await database.read { try values(of: record(of: row.id, with: [:], in: $0), in: $0) }
        return latest.fields == draft.edit.fields ? nil : Delivery(.rewritten(latest))
    }

    private func delivery(after error: any Error, creating row: RowStore.Row, _ entry: OutboxEntry<RowEdit>)
        -> Delivery<RowEdit>
    {
        func failure(noting note: @escaping @Sendable (inout RowEdit) -> Void) -> Delivery<RowEdit> {
            Delivery(.failed(error, .mayHaveCreated)) {
                try rows.amendEdit(of: row.id, withKey: entry.idempotencyKey, in: $0, note)
            }
        }
        return switch (Verdict(on: error), server.lostCreation.kind) {
        case (.conflict, .repeatKey) where entry.mayHaveArrived: Delivery(.failed(error, .mayHaveCreated))
        case (.conflict, _): refusal(of: row, SyncFailure.reasonToShow(for: error))
        case (.refused(let reason), _): refusal(of: row, reason)
        case (.acceptedButUnreadable, .match), (.acceptedButUnreadable, .find): failure { $0.wasAccepted = true }
        case (.acceptedButUnreadable, _): Delivery(.uncertain(Verdict.unreadableReply))
        case (.tryLater, _) where Reach(of: error) == .neverSent: Delivery(.failed(error, .neverSent))
        case (.tryLater, .askUser): Delivery(.uncertain(Self.unknownOutcome))
        case (.tryLater, _) where (error as? HTTPError)?.isTimeout == true: failure { $0.timedOutAt = outbox.now() }
        case (.tryLater, _): Delivery(.failed(error, .mayHaveCreated))
        }
    }

    private func refusal(of row: RowStore.Row, _ reason: String) -> Delivery<RowEdit> {
        Delivery(.refused(reason)) { db in
            let isUnwanted = try rows.edits(of: row.id, in: db).contains { $0.edit.kind == .delete }
            if isUnwanted { try rows.remove(row.id, in: db) }
        }
    }

    private func acknowledgement(of draft: Draft, as serverRow: ServerRow<Record>) -> Delivery<RowEdit> {
        Delivery(.sent) { db in
            // The user may have discarded it on its way.
            guard try rows.row(draft.id, in: db) != nil else { return try store([serverRow], in: db) }
            try acknowledge(draft, as: serverRow, in: db)
        }
    }

    func acknowledge(_ draft: Draft, as serverRow: ServerRow<Record>, in db: Connection) throws {
        try rows.acknowledgeCreation(
            of: draft.id, sent: draft.edit.fields, serverID: serverRow.id, values: values(of: serverRow.value, in: db),
            in: db)
    }

    private func draft(of row: RowStore.Row, _ edit: RowEdit, key: String, in db: Connection) throws -> Draft {
        let creation = RowCreation(
            value: try record(of: row.id, with: edit.fields, in: db),
            parent: try rows.parentAddress(of: row, in: db), key: key)
        return Draft(id: row.id, edit: edit, creation: creation)
    }

    // MARK: Looking for a creation

    /// Nil if the row is the result of another creation.
    private func unclaimed(_ serverRow: ServerRow<Record>?) async throws -> ServerRow<Record>? {
        guard let serverRow else { return nil }
        let owner = try await database.read { try rows.row(serverRow.id, in: $0) }
        return owner == nil || owner?.id == serverRow.id ? serverRow : nil
    }

    private func search(for draft: Draft) async throws -> ServerRow<Record>? {
        var earlierIDs: Set<String>?
        for _ in 0..<4 {
            let (candidates, pageCount) = try await candidates(for: draft)
            let found = try await database.read { db in
                try candidates.first { try isResult($0, of: draft, in: db) && rows.row($0.id, in: db) == nil }
            }
            // A row slips between two pages only if one before it is deleted, which the next reading shows.
            let ids = Set(candidates.map(\.id))
            if found != nil || pageCount == 1 || earlierIDs?.isSubset(of: ids) == true { return found }
            earlierIDs = ids
        }
        throw SyncFailure(.server, message: "The server's list kept changing while it was read. Try again later.")
    }

    private func candidates(for draft: Draft) async throws -> (rows: [ServerRow<Record>], pageCount: Int) {
        if let listChildren = server.listChildren { return (try await listChildren(draft.creation.parent), 1) }
        guard let all = try await pages(since: draft.edit.notBefore)?.readToEnd(id: \.id) else {
            throw EditRefused(Self.unknownOutcome)
        }
        return (all.items, all.pageCount)
    }

    // MARK: Meeting a creation in a pull

    /// The creations that have been tried, and that the server may have.
    func unansweredCreations(in db: Connection) throws -> [Draft] {
        let prefix = rows.rowName("").creation
        let isCreation: SQL = "thing BETWEEN \(prefix) AND \(prefix + "\u{10FFFF}")"
        let queued = try rows.queue.rows(
            where: "\(isCreation) AND attempts AND (refusal IS NULL OR isUncertain)", in: db)
        return try queued.map(PendingEdit.init).compactMap { pending in
            try rows.row(pending.name.id, in: db).map {
                try draft(of: $0, pending.edit, key: pending.queued.idempotencyKey, in: db)
            }
        }
    }

    func isResult(_ serverRow: ServerRow<Record>, of draft: Draft, in db: Connection) throws -> Bool {
        guard serverRow.parentID == nil || serverRow.parentID == draft.creation.parent.id else { return false }
        switch server.lostCreation.kind {
        case .match(let isSame):
            return isSame(serverRow, draft.creation)
        case .askUser:
            return try hasValues(of: draft, serverRow, in: db)
        case .repeatKey, .find:
            return false
        }
    }

    private func hasValues(of draft: Draft, _ serverRow: ServerRow<Record>, in db: Connection) throws -> Bool {
        let given = draft.edit.fields.filter { $0.value != .null }
        let theirs = try values(of: serverRow.value, in: db)
        return given.differing(from: theirs).allSatisfy { column, value in
            // A date loses its fraction of a second on the way.
            guard case .real(let mine) = value, mine > 1e8 else { return false }
            switch theirs[column] {
            case .integer(let seconds): return abs(Double(seconds) - mine) < 1
            case .real(let seconds): return abs(seconds - mine) < 1
            default: return false
            }
        }
    }

    /// Where only the server can say which row a creation made, asks it before a pull stores rows that are new here.
    func findCreations(among serverRows: [ServerRow<Record>]) async throws {
        let find: (@Sendable (RowCreation<Record>) async throws -> ServerRow<Record>?)?
        switch server.lostCreation.kind {
        case .find(let own): find = own
        case .repeatKey: find = server.create
        case .askUser, .match: return
        }
        let drafts = try await database.read { db in
            let hasNewRows = try serverRows.contains { try rows.row($0.id, in: db) == nil }
            return hasNewRows ? try unansweredCreations(in: db) : []
        }
        for draft in drafts {
            do {
                guard let found = try await unclaimed(find?(draft.creation)) else { continue }
                try await database.write { db in
                    if try rows.row(draft.id, in: db) != nil { try acknowledge(draft, as: found, in: db) }
                }
            } catch let error as HTTPError where SyncFailure(error).reason != .offline {
                if case .find = server.lostCreation.kind, !Verdict(on: error).concernsTheEdit { throw error }
                // One creation must not stop every pull, but only those that would show it twice.
                let looksLikeTwin = try await database.read { db in
                    try serverRows.contains { try hasValues(of: draft, $0, in: db) && rows.row($0.id, in: db) == nil }
                }
                if looksLikeTwin { throw error }
            }
        }
    }
}

extension HTTPError {
    /// Whether we, or a gateway, stopped waiting. Cloudflare says so with 524.
    fileprivate var isTimeout: Bool { reason == .timedOut || [504, 524].contains(response?.status) }
}

extension Reach {
    /// What a failure says of whether the server acted on the request.
    init(of error: any Error) {
        switch (error as? HTTPError)?.reason {
        case .unreachable, .untrusted, .refusedAddress: self = .neverSent
        case .status(let response) where [401, 407, 429].contains(response.status): self = .neverSent
        default: self = .unknown
        }
    }
}
