import HeadlinesSyncService

/// A change that the account's server has yet to hear of. It is stored in the outbox as JSON.
enum RemoteEdit: Sendable {
    case mark(Mark)
    case feed(FeedEdit)

    var mark: Mark? { if case .mark(let mark) = self { mark } else { nil } }
}

/// A change to one of the account's subscriptions.
struct FeedEdit: Codable, Sendable {
    /// Each has one waiting edit at most.
    enum Aspect: String { case subscription, title, folder }

    /// Its ID in the library, since the server may not have given it one yet.
    let feedID: Int64
    /// Nil to subscribe.
    let change: FeedChange?

    var thing: String {
        let aspect: Aspect =
            switch change {
            case nil, .unsubscribe: .subscription
            case .rename: .title
            case .move: .folder
            }
        return "\(aspect.rawValue)/\(feedID)"
    }
}

extension Mark {
    var thing: String { "\(flag.rawValue)/\(remoteID)" }
}

/// Each case is stored bare, since storage format 1 has marks so.
extension RemoteEdit: Codable {
    init(from decoder: any Decoder) throws {
        if let mark = try? Mark(from: decoder) {
            self = .mark(mark)
        } else {
            self = .feed(try FeedEdit(from: decoder))
        }
    }

    func encode(to encoder: any Encoder) throws {
        switch self {
        case .mark(let mark): try mark.encode(to: encoder)
        case .feed(let edit): try edit.encode(to: encoder)
        }
    }
}
