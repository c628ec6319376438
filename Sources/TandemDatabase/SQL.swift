import TandemEssentials

/// A statement, or a piece of one, in which every interpolated value is bound and never becomes SQL.
///
///     try db.execute("UPDATE people SET name = \(name) WHERE id IN \(set: ids)")
public struct SQL: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    var text = ""
    var values: [any SQLValue] = []

    /// Creates SQL with no values in it.
    public init(stringLiteral value: String) { text = value }

    /// Creates SQL from an interpolated literal.
    public init(stringInterpolation: SQL) { self = stringInterpolation }

    /// Starts an interpolation.
    public init(literalCapacity: Int, interpolationCount: Int) {
        text.reserveCapacity(literalCapacity + interpolationCount)
        values.reserveCapacity(interpolationCount)
    }

    /// Adds SQL text.
    public mutating func appendLiteral(_ literal: String) { text += literal }

    /// Binds a value.
    public mutating func appendInterpolation(_ value: some SQLValue) {
        text += "?"
        values.append(value)
    }

    /// Binds a value, or NULL.
    public mutating func appendInterpolation(_ value: (some SQLValue)?) {
        text += "?"
        values.append(value)
    }

    /// Adds another piece of SQL, with its values.
    public mutating func appendInterpolation(_ piece: SQL) {
        text += piece.text
        values += piece.values
    }

    /// Adds the name of a table or column, quoted.
    public mutating func appendInterpolation(name: String) { text += Self.quoted(name) }

    /// Binds any number of integers as the right side of `IN`.
    public mutating func appendInterpolation(set members: some Sequence<some BinaryInteger>) {
        appendSet(json: "[\(members.map { String($0) }.joined(separator: ","))]")
    }

    /// Binds any number of strings as the right side of `IN`.
    public mutating func appendInterpolation(set members: some Sequence<String>) {
        // Encoding an array of strings cannot fail.
        appendSet(json: String(decoding: (try? JSONEncoder().encode(Array(members))) ?? Data(), as: UTF8.self))
    }

    /// One bound JSON array keeps the statement's text, and so its cached form, the same for any count.
    private mutating func appendSet(json: String) {
        text += "(SELECT value FROM json_each(?))"
        values.append(json)
    }

    /// The pieces, with `separator` between them.
    package static func list(_ pieces: [SQL], separator: String = ", ") -> SQL {
        var list = SQL(stringLiteral: pieces.map(\.text).joined(separator: separator))
        list.values = pieces.flatMap(\.values)
        return list
    }

    package static func quoted(_ name: String) -> String {
        "\"" + name.split(separator: "\"", omittingEmptySubsequences: false).joined(separator: "\"\"") + "\""
    }
}
