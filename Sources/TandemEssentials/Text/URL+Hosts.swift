extension URL {
    /// The URL that a user or a publisher wrote, with its host spelt as name servers know it.
    ///
    /// `URL(string:)` does that only where ICU is linked.
    package init?(address: String) { self.init(address: address, relativeTo: nil) }

    package init?(address: String, relativeTo base: URL?) {
        guard let url = URL(string: address, relativeTo: base)?.withASCIIHost else { return nil }
        self = url
    }

    /// The same URL with `xn--bcher-kva.example` for `bücher.example`. Nil if its host cannot be a name.
    package var withASCIIHost: URL? {
        guard host(percentEncoded: true)?.utf8.contains(UInt8(ascii: "%")) == true else { return self }
        return URLComponents(url: self, resolvingAgainstBaseURL: true)?.withASCIIHost?.url
    }
}

extension URLComponents {
    /// See `URL(address:)`.
    package init?(address: String) {
        guard let parts = URLComponents(string: address)?.withASCIIHost else { return nil }
        self = parts
    }

    fileprivate var withASCIIHost: URLComponents? {
        // In an IPv6 address, a percent sign comes before the name of an interface.
        guard let escaped = encodedHost, escaped.contains("%"), !escaped.hasPrefix("[") else { return self }
        guard let name = escaped.percentDecoded.flatMap(HostName.ascii) else { return nil }
        var parts = self
        parts.encodedHost = name
        return parts
    }
}
