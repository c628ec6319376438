import HeadlinesFever
import TandemDatabase
import TandemSync

/// A change to an account's article that the server has yet to hear of. It is stored in the outbox as JSON.
struct RemoteEdit: Codable, Sendable {
    enum Flag: String, Codable { case read, starred }

    let remoteID: Int64
    let flag: Flag
    let isOn: Bool

    var thing: String { "\(flag.rawValue)/\(remoteID)" }

    var mark: FeverClient.Mark { flag == .read ? (isOn ? .read : .unread) : (isOn ? .saved : .unsaved) }

    /// Names the edit that the outbox knows as `thing`.
    static func describe(_ thing: String, _ db: Connection) throws -> String {
        let remoteID = thing.split(separator: "/").last.flatMap { Int64($0) }
        let title = try db.fetchOne(String.self, "SELECT title FROM articles WHERE remoteID = \(remoteID)")
        return "\(thing.hasPrefix(Flag.read.rawValue) ? "Read mark" : "Star") on “\(title ?? "a removed article")”:"
    }
}

extension Library {
    func enqueue(_ flag: RemoteEdit.Flag, _ isOn: Bool, for remoteIDs: [Int64], in db: Connection) throws {
        for edit in remoteIDs.map({ RemoteEdit(remoteID: $0, flag: flag, isOn: isOn) }) {
            try outbox.enqueue(edit, for: edit.thing, in: db)
        }
    }

    /// Sends edits as they are made, backing off while that fails, until the task is cancelled.
    func keepSendingEdits() async {
        if !isOffline { await outbox.keepSending(by: courier) }
    }

    /// Marks are states and not steps, so the last device to send one wins.
    var courier: Courier<RemoteEdit> {
        Courier { [self] entry in
            do {
                try await feverClient().mark(entry.edit.remoteID, as: entry.edit.mark)
            } catch FeverError.itemGone {
                throw EditRefused(FeverError.itemGone.description)
            } catch let error as FeverError {
                throw try await note(error)
            }
        }
    }
}
