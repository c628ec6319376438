import Foundation
import TandemHTTP

/// Runs jobs one at a time, each until it makes a request or ends, so that real concurrent code replays exactly.
final class SteppedNetwork {
    /// A request that waits for its reply.
    struct Call: Sendable {
        let request: HTTPRequest
        let reply: AsyncThrowingStream<HTTPResponse, any Error>.Continuation

        /// Hands a request to `report`, and waits for whoever gets it to reply.
        static func make(_ request: HTTPRequest, report: (Call) async -> Void) async throws -> HTTPResponse {
            let (replies, reply) = AsyncThrowingStream.makeStream(of: HTTPResponse.self)
            await report(Call(request: request, reply: reply))
            for try await response in replies { return response }
            throw CancellationError()
        }
    }

    /// Why the running job has stopped.
    enum Pause: Sendable {
        case called(Call)
        case succeeded
        case failed
    }

    private struct Transport: HTTPTransport {
        let pauses: AsyncStream<Pause>.Continuation

        func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
            try await Call.make(request) { pauses.yield(.called($0)) }
        }

        func addresses(of host: String) async -> [String] { [] }
    }

    /// Its requests stop the job that makes them. It repeats none, and its deadline never comes.
    private(set) var client: HTTPClient
    private let report: AsyncStream<Pause>.Continuation
    private var pauses: AsyncStream<Pause>.Iterator
    private var jobs: [Task<Void, Never>] = []

    init() {
        let (stream, report) = AsyncStream.makeStream(of: Pause.self)
        self.report = report
        pauses = stream.makeAsyncIterator()
        client = HTTPClient(
            transport: Transport(pauses: report), baseURL: URL(string: "https://simulation.invalid"), clock: TestClock()
        )
        client.retryPolicy = .never
    }

    /// Starts `work`. Wait for ``nextPause()`` before doing anything else, as also after a reply or a cancellation.
    func start(_ work: @escaping @Sendable () async throws -> Void) -> Task<Void, Never> {
        let job = Task { [report] in _ = report.yield((try? await work()) == nil ? .failed : .succeeded) }
        jobs.append(job)
        return job
    }

    func nextPause() async throws -> Pause {
        guard let pause = await pauses.next() else { throw CancellationError() }
        return pause
    }

    func cancelAll() {
        for job in jobs { job.cancel() }
    }
}
