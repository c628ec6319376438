import TandemEssentials

/// A value of any type for the query, a header field or a cookie. One that is nil is not sent.
///
///     Endpoint<[Ticket]>(.get, "tickets")
///         .adding([.query("filter", filter, style: .deepObject), .header("X-Team", team)])
public struct RequestParameter: Sendable {
    fileprivate enum Place {
        case query
        case header
        case cookie
    }

    fileprivate let place: Place
    fileprivate let items: Result<[ParameterStyle.Item], any Error>

    /// Items of the query.
    public static func query(_ name: String, _ value: (some Encodable)?, style: ParameterStyle = .exploded) -> Self {
        Self(place: .query, items: Result { try style.items(name: name, value: value) })
    }

    /// A header field.
    public static func header(
        _ name: String, _ value: (some Encodable)?, style: ParameterStyle = .separated(by: ",")
    ) -> Self {
        Self(place: .header, items: Result { try value.map { [(name, try style.text(of: $0))] } ?? [] })
    }

    /// Cookies, beside any that the request has.
    public static func cookie(_ name: String, _ value: (some Encodable)?, style: ParameterStyle = .exploded) -> Self {
        Self(place: .cookie, items: Result { try style.items(name: name, value: value) })
    }
}

extension Endpoint {
    /// A copy with more parameters. If one cannot be encoded, sending the endpoint throws that error.
    public func adding(_ parameters: [RequestParameter]) -> Endpoint {
        var copy = self
        do {
            for parameter in parameters {
                for item in try parameter.items.get() { copy.add(item, to: parameter.place) }
            }
        } catch {
            copy.failure = error
        }
        return copy
    }

    private mutating func add(_ item: ParameterStyle.Item, to place: RequestParameter.Place) {
        switch place {
        case .query: query.append((item.name, item.value))
        case .header: headers[item.name] = item.value
        case .cookie: headers.addCookies(HTTPHeaders.cookie(named: item.name, item.value))
        }
    }
}

extension EndpointPath {
    /// Adds a list or an object, escaped. A request is refused if that is empty or cannot be encoded.
    public mutating func appendInterpolation(
        encoding value: some Encodable, style: ParameterStyle = .separated(by: ",")
    ) {
        let text = (try? style.text(of: value, escape: \.percentEncoded)) ?? ""
        // What joins the pieces may be a space or a bar, which an address cannot hold.
        encoded += text.percentEncoded(keeping: Self.plainPunctuation + "%")
        if text.isEmpty { hasEmptyValue = true }
    }
}

extension HTTPHeaders {
    /// Servers seldom unescape a cookie, so only what would end it is escaped.
    static func cookie(named name: String, _ value: String) -> String {
        let text = value.percentEncoded { (0x21...0x7E).contains($0) && !"\";\\".utf8.contains($0) }
        return "\(name.percentEncoded)=\(text)"
    }

    mutating func addCookies(_ cookies: String) {
        self["Cookie"] = self["Cookie"].map { "\($0); \(cookies)" } ?? cookies
    }
}
