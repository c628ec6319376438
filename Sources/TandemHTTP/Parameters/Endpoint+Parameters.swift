import TandemEssentials

/// A value that can travel in a path, a query, a header or a form.
public protocol ParameterValue: Sendable {
    /// The value as a server expects it, not yet escaped.
    var parameterText: String { get }
}

extension ParameterValue where Self: LosslessStringConvertible {
    /// The value's description.
    public var parameterText: String { description }
}

extension ParameterValue where Self: RawRepresentable, RawValue: ParameterValue {
    /// The text of the raw value.
    public var parameterText: String { rawValue.parameterText }
}

extension String: ParameterValue {}
extension Int: ParameterValue {}
extension Double: ParameterValue {}
extension Bool: ParameterValue {}

extension Date: ParameterValue {
    /// ISO 8601, in UTC.
    public var parameterText: String { formatted(.iso8601) }
}

extension Data: ParameterValue {
    /// Base64.
    public var parameterText: String { base64EncodedString() }
}

extension Secret: ParameterValue {
    /// The secret itself.
    public var parameterText: String { reveal() }
}

extension Endpoint {
    /// A copy with one more query item, unless `value` is nil.
    public func addingQuery(_ name: String, _ value: (some ParameterValue)?) -> Endpoint {
        var copy = self
        copy.query.append((name, value?.parameterText))
        return copy
    }

    /// A copy with a query item for each value or, given a `separator`, with one item for them all.
    public func addingQuery(_ name: String, _ values: [some ParameterValue]?, separator: String? = nil) -> Endpoint {
        guard let texts = values?.map(\.parameterText), !texts.isEmpty else { return self }
        return (separator.map { [texts.joined(separator: $0)] } ?? texts).reduce(self) { $0.addingQuery(name, $1) }
    }

    /// A copy with a header field, unless `value` is nil.
    public func addingHeader(_ name: String, _ value: (some ParameterValue)?) -> Endpoint {
        var copy = self
        if let value { copy.headers[name] = value.parameterText }
        return copy
    }

    /// A copy with a header field that lists `values` with commas, unless they are nil.
    public func addingHeader(_ name: String, _ values: [some ParameterValue]?) -> Endpoint {
        addingHeader(name, values?.map(\.parameterText).joined(separator: ","))
    }

    /// The same request, whose result is what `transform` makes of this one's and of the reply, with its headers.
    public func map<Value>(_ transform: @escaping @Sendable (Response, HTTPResponse) throws -> Value) -> Endpoint<Value>
    {
        var mapped = Endpoint<Value>(method, path, headers: headers, body: body) { try transform(decode($0), $0) }
        mapped.query = query
        mapped.failure = failure
        return mapped
    }
}
