import TandemEssentials

/// A value of a reply that was not what its type expects, and that was passed over so that the rest could be read.
///
/// ``HTTPClient/onUnreadableField`` hears of each. It never holds the value itself, which could be a token.
public struct UnreadableField: Hashable, Sendable, CustomStringConvertible {
    /// The host and path of the request, when known.
    public let address: String?
    /// The keys and positions that lead to the field, such as `items.3.due`.
    public let path: String
    /// What was wrong, which may be deeper than the field.
    let problem: String

    /// What was passed over, and why.
    public var description: String { "\(address ?? "The server") sent \(problem), so \(path) was not read." }
}

/// What happens while one reply is read. `@unchecked Sendable`: `lock` guards all mutable state.
final class ReadingLog: @unchecked Sendable {
    typealias Entry = (path: [any CodingKey], error: DecodingError)

    static let key = CodingUserInfoKey(rawValue: "tandem.readingLog")

    private let lock = Lock()
    private var unreadable: [Entry] = []
    private var attemptsLeft: Int

    /// Unions inside unions could make the attempts double with each level, so they are held to the reply's size.
    init(replySize: Int) { attemptsLeft = 10_000 + replySize }

    var count: Int { lock.withLock { unreadable.count } }

    func add(_ entries: [Entry]) { lock.withLock { unreadable += entries } }

    /// Takes out the entries after the first `count`.
    func remove(after count: Int) -> [Entry] {
        lock.withLock {
            let removed = Array(unreadable[count...])
            unreadable.removeLast(removed.count)
            return removed
        }
    }

    /// Counts one attempt to read a choice of a union.
    func beginAttempt() throws {
        let isAllowed = lock.withLock {
            attemptsLeft -= 1
            return attemptsLeft >= 0
        }
        if !isAllowed { throw HTTPError(.malformed("JSON whose kinds of value take too long to tell apart")) }
    }
}

extension Decoder {
    /// Nil unless it is a server's reply that is being read.
    var readingLog: ReadingLog? { ReadingLog.key.flatMap { userInfo[$0] as? ReadingLog } }
}

extension DecodingError {
    /// The keys and positions that lead to the fault.
    var path: [any CodingKey] {
        switch self {
        case .keyNotFound(let key, let context): context.codingPath + [key]
        case .typeMismatch(_, let context), .valueNotFound(_, let context), .dataCorrupted(let context):
            context.codingPath
        @unknown default: []
        }
    }
}
