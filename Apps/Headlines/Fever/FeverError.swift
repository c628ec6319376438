import TandemHTTP

/// Why a Fever server gave no usable answer. Its description is fit to show.
package enum FeverError: Error, Equatable, Sendable, CustomStringConvertible {
    /// What the user typed is not a web address.
    case badAddress
    /// The host answers, but not with the Fever API.
    case notFever(host: String)
    /// The server does not know the key.
    case wrongPassword
    /// The server no longer has the item, so it can never be marked.
    case itemGone
    /// The request failed, and may work later.
    case request(HTTPError)

    /// What happened and what to do.
    package var description: String {
        switch self {
        case .badAddress: "That is not a server's address. Give one such as https://reader.example.com."
        case .notFever(let host):
            "No Fever API was found at \(host). Switch it on in the server's settings, or give its full address."
        case .wrongPassword:
            "The server says: wrong user name or password. Some servers have a separate password for their Fever API."
        case .itemGone: "The server no longer has this article."
        case .request(let error): error.description
        }
    }
}
