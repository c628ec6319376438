import TandemEssentials

/// One text field of a form: what is in it, and what is wrong with that.
public struct FormField: Codable, Equatable, Sendable {
    /// What the user has typed. Changing it clears ``error``.
    public var text: String {
        didSet { if text != oldValue { error = nil } }
    }
    /// What is wrong, to show under the field.
    public var error: String?

    /// Creates a field with no error.
    public init(_ text: String = "") { self.text = text }

    /// The text without the white space around it.
    public var trimmed: String { text.trimmed }

    /// Returns whether the field is filled in. If it is blank, `error` becomes its error.
    @discardableResult
    public mutating func require(_ error: String) -> Bool {
        if trimmed.isEmpty { self.error = error }
        return !trimmed.isEmpty
    }
}
