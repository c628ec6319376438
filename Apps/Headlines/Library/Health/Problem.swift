import HeadlinesFeeds
import HeadlinesSyncService
import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemSync

/// Why a source could not be refreshed. It is stored as facts, and put into words when it is shown.
package struct Problem: Equatable, Sendable {
    /// The names are stored.
    enum Reason: String, SQLValue {
        case unreachable, proxy, timedOut, cutOff, untrusted, handshake
        /// The key or password was not accepted.
        case unauthorized
        /// The server has asked for a pause.
        case paused
        /// The feed has gone for good.
        case gone
        /// The server answered with some other failure.
        case refused
        case unreadable

        /// Failures that a moment may mend, and that may be the device's.
        static let passing: [Reason] = [.unreachable, .proxy, .timedOut, .cutOff]
    }

    let reason: Reason
    /// The host and path that were asked.
    let address: String
    /// What the server answered, if it did.
    let status: Int?
    /// The words of a parser or a service, where the reason does not say enough.
    let detail: String?
    /// When the server may be asked again, if it said.
    var retryAt: Date?

    var isPassing: Bool { Reason.passing.contains(reason) }

    /// Whether nothing at all came back.
    var isSilence: Bool { isPassing && reason != .cutOff }

    /// The kind of failure, with words for the account or for any other request.
    package var failure: SyncFailure { SyncFailure(kind, message: detail ?? httpError.description) }

    /// The same, with the advice that suits a feed.
    package var failureOfFeed: SyncFailure {
        let advice = [
            401: ". It needs the right user name and password.", 403: ". It does not let this reader in.",
            404: ". Check the address, or remove it.",
            410: ": it is gone for good, and is no longer fetched. Remove it.",
        ]
        guard let status, let advice = advice[status] else { return failure }
        return SyncFailure(kind, message: "\(address) answered \(status)\(advice)")
    }

    private var kind: SyncFailure.Reason {
        switch reason {
        case .unreachable, .timedOut, .cutOff: .offline
        case .unauthorized: .unauthorized
        case .paused: .rateLimited(until: retryAt)
        case .proxy, .untrusted, .handshake, .gone, .refused: .server
        case .unreadable: .malformed
        }
    }

    private var httpError: HTTPError {
        let url = URL(address: "https://\(address)")
        return switch reason {
        case .unreachable: HTTPError(.unreachable, url: url)
        case .proxy: HTTPError(.unreachable, cause: .proxy, url: url)
        case .timedOut: HTTPError(.timedOut, url: url)
        case .cutOff: HTTPError(.cutOff, url: url)
        case .untrusted: HTTPError(.untrusted, url: url)
        case .handshake: HTTPError(.untrusted, cause: .handshake, url: url)
        default: HTTPError(.status(HTTPResponse(status: status ?? 0)), url: url)
        }
    }
}

extension Problem {
    /// Classifies whatever a request to `url` has thrown.
    init(_ error: any Error, url: URL, now: Date) {
        switch error {
        case let error as HTTPError:
            let retryAt = error.response.flatMap { PoliteTransport.pauseEnd(of: $0, now: now) }
            let (reason, detail) = Self.classify(error, isPaused: retryAt != nil)
            self.init(
                reason: reason, address: url.shown, status: error.response?.status, detail: detail, retryAt: retryAt)
        case is FeedError:
            self.init(SyncFailure(.malformed, message: "\(url.shown) \(error)."), address: url.shown)
        case let error as SyncError:
            self.init(error.failure, address: url.shown)
        default:
            self.init(SyncFailure(error), address: url.shown)
        }
    }

    /// A failure that has words of its own.
    init(_ failure: SyncFailure, address: String) {
        let reason: Reason =
            switch failure.reason {
            case .offline: .unreachable
            case .unauthorized: .unauthorized
            case .rateLimited: .paused
            case .server: .refused
            case .malformed, .storage: .unreadable
            }
        self.init(reason: reason, address: address, status: nil, detail: failure.message)
    }

    private static func classify(_ error: HTTPError, isPaused: Bool) -> (Reason, detail: String?) {
        switch error.reason {
        case .unreachable: (error.cause == .proxy ? .proxy : .unreachable, nil)
        case .timedOut: (.timedOut, nil)
        case .cutOff: (.cutOff, nil)
        case .untrusted: (error.cause == .handshake ? .handshake : .untrusted, nil)
        case .status(let response) where response.status == 401: (.unauthorized, nil)
        case .status(let response) where response.status == 410: (.gone, nil)
        case .status(let response): (isPaused || response.status == 429 ? .paused : .refused, nil)
        case .malformed, .tooLarge: (.unreadable, error.description)
        case .tooManyRedirects, .refusedAddress: (.refused, error.description)
        }
    }
}

extension SyncError {
    var failure: SyncFailure {
        if case .wrongPassword = self { return SyncFailure(.unauthorized, message: description) }
        return SyncFailure(.server, message: description)
    }
}
