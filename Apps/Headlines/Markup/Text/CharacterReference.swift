/// An HTML character reference, such as `&eacute;` or `&#233;`.
package struct CharacterReference {
    /// One character, of one or two code points.
    package let text: String
    /// The position just after the reference.
    package let end: Int

    /// Reads the reference whose ampersand is at `start`, or returns nil if the ampersand is only text.
    package init?(in bytes: [UInt8], at start: Int) {
        guard start + 2 < bytes.count else { return nil }
        guard let found = bytes[start + 1] == "#" ? Self.numbered(bytes, start + 2) : Self.named(bytes, start + 1)
        else { return nil }
        text = found.text
        end = found.end
    }

    private static func numbered(_ bytes: [UInt8], _ start: Int) -> (text: String, end: Int)? {
        let isHex = bytes[start].lowercased == "x"
        let first = isHex ? start + 1 : start
        let end = bytes.skipping(from: first) { $0.isDigit || (isHex && $0.lowercased &- 0x61 < 6) }
        guard end > first else { return nil }
        let radix: UInt32 = isHex ? 16 : 10
        let value = bytes[first..<end].reduce(UInt32(0)) { value, digit in
            let digitValue = UInt32(digit.isDigit ? digit - 0x30 : digit.lowercased - 0x57)
            return min(0x11_0000, value * radix + digitValue)
        }
        let after = end < bytes.count && bytes[end] == ";" ? end + 1 : end
        if 0x80..<0xA0 ~= value, let meant = Charset.windows1252(UInt8(value)) { return (meant, after) }
        // Software that thinks in UTF-16 writes an emoji as two references.
        if 0xD800..<0xDC00 ~= value, bytes.has("&#", at: after), let (low, next) = lowSurrogate(bytes, after + 2) {
            return (String(Unicode.Scalar(0x10000 + (value - 0xD800) << 10 + low - 0xDC00) ?? "\u{FFFD}"), next)
        }
        return (String(Unicode.Scalar(value) ?? "\u{FFFD}"), after)
    }

    private static func lowSurrogate(_ bytes: [UInt8], _ start: Int) -> (UInt32, Int)? {
        guard bytes.has(";", at: start + 5) else { return nil }
        let isHex = bytes[start].lowercased == "x"
        let first = isHex ? start + 1 : start
        let value = UInt32(bytes.string(first..<start + 5), radix: isHex ? 16 : 10) ?? 0
        return 0xDC00..<0xE000 ~= value ? (value, start + 6) : nil
    }

    private static func named(_ bytes: [UInt8], _ start: Int) -> (text: String, end: Int)? {
        let end = bytes.skipping(from: start) { $0.isLetter || $0.isDigit }
        guard 2...32 ~= end - start else { return nil }
        let name = bytes.string(start..<end)
        if bytes.has(";", at: end) { return (commonest[name] ?? texts[name]).map { ($0, end + 1) } }
        // Browsers forgive the oldest names their semicolon, but `&copy=1` is part of an address.
        guard end == bytes.count || bytes[end].isSpace || name == "nbsp", forgiven.contains(name[...]) else {
            return nil
        }
        return texts[name].map { ($0, end) }
    }

    /// These spare most feeds the reading of the whole table.
    private static let commonest = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "nbsp": "\u{A0}"]
    private static let forgiven = Set(oldestNames.split(whereSeparator: \.isWhitespace))

    private static let texts: [String: String] = {
        var texts: [String: String] = [:]
        for entry in table.split(whereSeparator: \.isWhitespace) {
            let sides = entry.split(separator: "=")
            let scalars = sides[0].split(separator: "+").compactMap {
                UInt32($0, radix: 16).flatMap(Unicode.Scalar.init)
            }
            for name in sides[1].split(separator: ",") {
                texts[String(name)] = String(String.UnicodeScalarView(scalars))
            }
        }
        return texts
    }()
}
