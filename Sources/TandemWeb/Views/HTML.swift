import TandemEssentials

/// Markup, written as a string literal. Only the literal parts are markup: every interpolated string is escaped, and no
/// string that is made at run time can become `HTML` in any other way.
///
///     let row: HTML = "<li>\(title) \(isNew ? "<b>New</b>" as HTML : nil)</li>"
///
/// A string interpolated at the start of an `href` is dropped unless it is an http, https, mailto or tel address.
public struct HTML: Equatable, Sendable, ExpressibleByStringInterpolation, CustomStringConvertible {
    /// The markup around the parts.
    let frame: [UInt8]
    let slots: [Slot]

    var bytes: [UInt8] { slots.isEmpty ? frame : MarkupWriter.markup(of: self, reusing: nil) }

    /// The markup as text.
    public var description: String { String(decoding: bytes, as: UTF8.self) }

    /// Takes a literal as markup.
    public init(stringLiteral markup: StaticString) { self.init(frame: Array(markup.description.utf8), slots: []) }

    /// Takes an interpolated literal.
    public init(stringInterpolation: StringInterpolation) {
        self.init(frame: stringInterpolation.bytes, slots: stringInterpolation.slots)
    }

    init(frame: [UInt8], slots: [Slot]) {
        self.frame = frame
        self.slots = slots
    }

    /// Whether the two are the same markup.
    public static func == (first: HTML, second: HTML) -> Bool { first.bytes == second.bytes }

    /// Builds ``HTML``. Nil adds nothing.
    public struct StringInterpolation: StringInterpolationProtocol {
        var bytes: [UInt8] = []
        var slots: [Slot] = []

        /// Begins an empty piece of markup.
        public init(literalCapacity: Int, interpolationCount: Int) {
            bytes.reserveCapacity(literalCapacity + 16 * interpolationCount)
        }

        /// Adds markup.
        public mutating func appendLiteral(_ markup: StaticString) { bytes += markup.description.utf8 }

        /// Adds text.
        @_disfavoredOverload public mutating func appendInterpolation(_ text: String?) {
            guard let text, !isAtAddress || Self.isSafe(address: text) else { return }
            let mayBeUnquoted = bytes.last == UInt8(ascii: "=")
            for byte in text.utf8 {
                switch byte {
                case 0x22, 0x26, 0x27, 0x3C, 0x3E: bytes += "&#\(byte);".utf8  // " & ' < >
                case ...0x20 where mayBeUnquoted: bytes += "&#\(byte);".utf8
                default: bytes.append(byte)
                }
            }
        }

        /// Adds a number.
        public mutating func appendInterpolation(_ number: Int) { bytes += String(number).utf8 }

        /// Adds markup.
        public mutating func appendInterpolation(_ html: HTML?) {
            guard let html else { return }
            for slot in html.slots { slots.append(Slot(offset: bytes.count + slot.offset, part: slot.part)) }
            bytes += html.frame
        }

        /// Adds each piece of markup.
        public mutating func appendInterpolation(_ pieces: [HTML]) {
            for piece in pieces { appendInterpolation(piece) }
        }

        /// Adds attributes to the tag that is open.
        public mutating func appendInterpolation(_ attributes: Attributes) { bytes += attributes.html.bytes }

        /// Adds an icon, which screen readers skip.
        public mutating func appendInterpolation(_ icon: Icon) { bytes += icon.html.bytes }

        private var isAtAddress: Bool {
            let quotes = bytes.last == UInt8(ascii: "\"") || bytes.last == UInt8(ascii: "'") ? 1 : 0
            return bytes.dropLast(quotes).suffix(5).elementsEqual("href=".utf8)
        }

        private static func isSafe(address: String) -> Bool {
            let start = address.prefix(8).lowercased()
            return ["http://", "https://", "mailto:", "tel:"].contains(where: start.hasPrefix)
        }
    }
}
