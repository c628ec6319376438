import TandemEssentials

/// A value that can be bound to a statement: integers, `Double`, `Bool`, `String`, `Data`, `Date` and their optionals.
///
/// A date is stored as seconds since 1970. A `RawRepresentable` type conforms by saying so.
public protocol SQLValue: Sendable {
    /// Binds the value to the parameter at `index`, counted from 0.
    func bind(to statement: Statement, at index: Int)
}

extension Int64: SQLValue {
    /// Binds an integer.
    public func bind(to statement: Statement, at index: Int) { statement.bindInteger(self, at: index) }
}

extension Int: SQLValue {
    /// Binds an integer.
    public func bind(to statement: Statement, at index: Int) { statement.bindInteger(Int64(self), at: index) }
}

extension Bool: SQLValue {
    /// Binds 1 or 0.
    public func bind(to statement: Statement, at index: Int) { statement.bindInteger(self ? 1 : 0, at: index) }
}

extension Double: SQLValue {
    /// Binds a real number.
    public func bind(to statement: Statement, at index: Int) { statement.bindReal(self, at: index) }
}

extension String: SQLValue {
    /// Binds text, NUL characters included.
    public func bind(to statement: Statement, at index: Int) { statement.bindText(self, at: index) }
}

extension Data: SQLValue {
    /// Binds a blob.
    public func bind(to statement: Statement, at index: Int) { statement.bindBlob(self, at: index) }
}

extension Date: SQLValue {
    /// Binds seconds since 1970.
    public func bind(to statement: Statement, at index: Int) { statement.bindReal(timeIntervalSince1970, at: index) }
}

extension Optional: SQLValue where Wrapped: SQLValue {
    /// Binds the value, or NULL.
    @inlinable public func bind(to statement: Statement, at index: Int) {
        if let self { self.bind(to: statement, at: index) } else { statement.bindNull(at: index) }
    }
}

extension SQLValue where Self: RawRepresentable, RawValue: SQLValue {
    /// Binds the raw value.
    public func bind(to statement: Statement, at index: Int) { rawValue.bind(to: statement, at: index) }
}
