import TandemEssentials
import TandemHTTP

/// Why a server gave no usable answer, where an `HTTPError` would not say enough. Its description is fit to show.
package enum SyncError: Error, Equatable, Sendable, CustomStringConvertible {
    /// What the user typed is not a web address.
    case badAddress
    /// The host answers, but not with this API.
    case noAPI(name: String, host: String)
    /// FreshRSS answers, but has its APIs switched off.
    case apiIsOff(host: String)
    /// The server does not know the password or the key. Miniflux also says so while its database is down.
    case wrongPassword(api: String)
    /// The server will never make this change.
    case refused(String)

    /// What a failed request means, if more than its status says.
    package static func explaining(_ error: HTTPError, api: String, at url: URL) -> any Error {
        guard let response = error.response else { return error }
        if response.status == 401 { return SyncError.wrongPassword(api: api) }
        // An outage behind a proxy has a page of its own, or a time to come back.
        let isBare = response.headers["Retry-After"] == nil && response.body.first != UInt8(ascii: "<")
        let isSwitchedOff = response.status == 503 && isBare && url.path().contains(".php")
        return isSwitchedOff ? SyncError.apiIsOff(host: url.host() ?? "") : error
    }

    package var description: String {
        switch self {
        case .badAddress: "That is not a server's address. Give one such as https://reader.example.com."
        case .noAPI(let name, let host):
            "No \(name) API was found at \(host). Switch it on in the server's settings, give its full address, or choose another API."
        case .apiIsOff(let host):
            """
            \(host) answered 503, as FreshRSS does while its API is off. Turn on “Allow API access” under \
            Authentication, and set an API password under Profile.
            """
        case .wrongPassword(let api):
            "The server says: wrong user name or password. Some servers have a separate password for their \(api) API."
        case .refused(let reason): reason
        }
    }
}
