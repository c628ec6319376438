import TandemEssentials
import TandemHTTP

/// Makes each hop through the Kotlin app's `Transport`.
struct HostTransport: HTTPTransport {
    let channel: HostChannel
    let engine: Handle

    func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        let question = Question.request(
            method: request.method.rawValue, url: request.url.absoluteString, headers: request.headers.fields,
            body: request.body, maximumBodySize: maximumBodySize)
        let (answer, body) = try await channel.ask(question, engine: engine)
        guard answer.failure != "TOO_LARGE", body.count <= maximumBodySize else {
            throw HTTPError(.tooLarge(limit: maximumBodySize))
        }
        guard let status = answer.status else { throw HTTPError(Self.reasons[answer.failure ?? ""] ?? .unreachable) }
        return HTTPResponse(status: status, headers: HTTPHeaders(answer.headers ?? [:]), body: body)
    }

    /// By the names of Kotlin's `TransportException.Reason`.
    private static let reasons: [String: HTTPError.Reason] = [
        "UNTRUSTED": .untrusted, "TIMED_OUT": .timedOut, "CUT_OFF": .cutOff, "REFUSED": .refusedAddress,
    ]
}
