import TandemEssentials
import TandemScreens

/// What an engine asks of the Kotlin app.
enum Question: Codable, Equatable {
    case request(method: String, url: String, headers: [String: String], body: Data?, maximumBodySize: Int)
    case readSecret(name: String)
    /// A nil `value` removes the secret.
    case writeSecret(name: String, value: String?)
    case decode(bytes: Data, encoding: String)
    /// Withdraws the question that has the same ID.
    case cancel
}

/// The reply to a ``Question``. A response's body travels beside it, as plain bytes.
struct Answer: Codable {
    var status: Int?
    var headers: [String: String]?
    var secret: String?
    var failure: String?
}

/// Carries questions to a Kotlin thread that waits for them, and answers back. The main thread plays no part.
///
/// It is `@unchecked Sendable` because `lock` guards all of its state.
package final class HostChannel: @unchecked Sendable {
    struct Envelope: Codable {
        var id: Int64
        var engine: Handle
        var question: Question
    }

    typealias Completion = @Sendable (Result<(answer: Answer, body: Data), any Error>) -> Void

    private let lock = Lock()
    private var queue: [Envelope] = []
    private var waiting: [Int64: (engine: Handle, complete: Completion)] = [:]
    private var lastID: Int64 = 0

    package init() {}

    /// Blocks until there is a question, and returns its ``Envelope`` as JSON.
    func nextQuestion() -> Data {
        let envelope = lock.withLock {
            while queue.isEmpty { lock.wait() }
            return queue.removeFirst()
        }
        return (try? Wire.encode(envelope)) ?? Data()
    }

    /// An answer to a question that was withdrawn, or was never asked, is dropped.
    package func answer(_ id: Int64, head: Data, body: Data) {
        let asker = lock.withLock { waiting.removeValue(forKey: id) }
        asker?.complete(
            Result { (try Wire.decode(Answer.self, from: head), body) }
                .mapError { _ in BridgeError("The app's answer is malformed.") })
    }

    /// Waits for the answer, or throws `CancellationError` as soon as the task is cancelled.
    func ask(_ question: Question, engine: Handle) async throws -> (answer: Answer, body: Data) {
        let id = makeID()
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                post(Envelope(id: id, engine: engine, question: question)) { continuation.resume(with: $0) }
                if Task.isCancelled { withdraw(id) }
            }
        } onCancel: {
            withdraw(id)
        }
    }

    /// Blocks until the answer comes, for a question that Kotlin answers at once.
    func askAndWait(_ question: Question, engine: Handle) throws -> (answer: Answer, body: Data) {
        let answered = DispatchSemaphore(value: 0)
        let result = Locked<Result<(answer: Answer, body: Data), any Error>>(.failure(CancellationError()))
        post(Envelope(id: makeID(), engine: engine, question: question)) { reply in
            result.withLock { $0 = reply }
            answered.signal()
        }
        answered.wait()
        return try result.withLock { $0 }.get()
    }

    private func makeID() -> Int64 {
        lock.withLock {
            lastID += 1
            return lastID
        }
    }

    private func post(_ envelope: Envelope, complete: @escaping Completion) {
        lock.withLock {
            waiting[envelope.id] = (envelope.engine, complete)
            queue.append(envelope)
            lock.signal()
        }
    }

    private func withdraw(_ id: Int64) {
        let complete: Completion? = lock.withLock {
            guard let asker = waiting.removeValue(forKey: id) else { return nil }
            queue.append(Envelope(id: id, engine: asker.engine, question: .cancel))
            lock.signal()
            return asker.complete
        }
        complete?(.failure(CancellationError()))
    }
}
