import TandemDatabase
import TandemEssentials
import TandemHTTP

/// Why stored data could not be brought up to date. What was stored is still there.
///
/// Throw one from a `fetch` closure to give an API's own error a reason and a message; it is passed on as it is.
public struct SyncFailure: Error, Equatable, Sendable, CustomStringConvertible {
    /// The kinds of failure, by what can be done about them.
    public enum Reason: Equatable, Sendable {
        /// The server could not be reached, or the connection broke.
        case offline
        /// The key or password is missing or wrong.
        case unauthorized
        /// There have been too many requests. The date is when to ask again, if the server said.
        case rateLimited(until: Date?)
        /// The server refused or failed.
        case server
        /// The reply could not be read.
        case malformed
        /// The database or the disk failed.
        case storage
    }

    /// What went wrong.
    public let reason: Reason
    /// What happened, to what, and what to do: fit to show.
    public let message: String
    /// The message.
    public var description: String { message }

    /// Creates a failure with the app's own words.
    public init(_ reason: Reason, message: String) {
        self.reason = reason
        self.message = message
    }

    /// Classifies any error. One of an unknown type counts as ``Reason/malformed``, with its description as the message.
    public init(_ error: any Error, now: Date = Date()) {
        switch error {
        case let failure as SyncFailure: self = failure
        case let error as HTTPError: self.init(Self.reason(for: error, now: now), message: error.description)
        case let error as DatabaseError: self.init(.storage, message: error.description)
        case let error as CocoaError where error.isFileError: self.init(.storage, message: error.wording)
        case let error as POSIXError: self.init(.storage, message: error.wording)
        case is DecodingError: self.init(.malformed, message: "The reply could not be read. Try again later.")
        default: self.init(.malformed, message: "\(error)")
        }
    }

    private static func reason(for error: HTTPError, now: Date) -> Reason {
        switch error.reason {
        case .unreachable where error.cause == .proxy: .server
        case .unreachable, .timedOut, .cutOff: .offline
        case .malformed, .tooLarge: .malformed
        case .untrusted, .tooManyRedirects, .refusedAddress: .server
        case .status(let response):
            switch (response.status, response.retryDate(now: now)) {
            case (401, _), (403, _): .unauthorized
            case (429, let date): .rateLimited(until: date)
            case (503, let date?): .rateLimited(until: date)
            default: .server
            }
        }
    }

    /// Runs `work`, and turns whatever it throws, other than cancellation, into a failure.
    static func classifying<Value>(
        now: @Sendable () -> Date, isolation: isolated (any Actor)? = #isolation, _ work: () async throws -> Value
    ) async throws -> Value {
        do {
            return try await work()
        } catch let error where !(error is CancellationError) {
            throw SyncFailure(error, now: now())
        }
    }
}
