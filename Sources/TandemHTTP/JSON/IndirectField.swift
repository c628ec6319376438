/// Stores a field out of line, so that a struct can hold a value of its own type. It is still copied as a value.
@propertyWrapper
public struct IndirectField<Value: Hashable & Sendable>: Hashable, Sendable {
    private indirect enum Box: Hashable, Sendable {
        case holding(Value)
    }

    private var box: Box

    /// Stores `wrappedValue`.
    public init(wrappedValue: Value) { box = .holding(wrappedValue) }

    /// The field's value.
    public var wrappedValue: Value {
        get {
            switch box {
            case .holding(let value): value
            }
        }
        set { box = .holding(newValue) }
    }
}
