/// An element of a list that is nil where it is malformed, so that one bad element does not cost the others.
public struct Lenient<Value: Codable & Hashable & Sendable>: Codable, Hashable, Sendable {
    /// The element, or nil if it could not be read.
    public var value: Value?

    /// Wraps `value`.
    public init(_ value: Value?) { self.value = value }

    /// Reads the element if it can. It never throws.
    public init(from decoder: any Decoder) throws { value = try? decoder.singleValueContainer().decode(Value.self) }

    /// Writes the element, or null.
    public func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
}
