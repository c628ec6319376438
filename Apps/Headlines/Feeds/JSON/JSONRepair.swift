import HeadlinesMarkup
import TandemEssentials

/// Checks JSON against the limits before it is decoded, and mends the strings that a decoder would refuse.
enum JSONRepair {
    static func repair(_ source: [UInt8]) throws(FeedError) -> Data {
        var output: [UInt8] = []
        output.reserveCapacity(source.count)
        var index = 0
        var depth = 0
        var values = 0
        var previous: UInt8 = 0
        while index < source.count {
            let byte = source[index]
            guard byte.isSpace || mayFollow(byte, previous) else {
                let line = source[..<index].count { $0 == "\n" } + 1
                throw .malformed(line: line, reason: "a comma, colon or quotation mark is missing or out of place")
            }
            if !byte.isSpace { previous = byte }
            output.append(byte)
            index += 1
            switch byte {
            case "\"": try copyString(from: source, at: &index, to: &output)
            case "{", "[":
                depth += 1
                values += 1
            case ",", ":": values += 1
            case "}", "]":
                depth -= 1
                if depth <= 0 { return Data(output) }
            default: break
            }
            guard depth <= Limit.jsonDepth else { throw .tooDeep }
            guard values <= Limit.jsonValues else { throw .tooComplex }
        }
        throw .cutOff
    }

    /// Finds the usual slips, so that their line can be named. The decoder finds the rest, but does not say where.
    private static func mayFollow(_ byte: UInt8, _ previous: UInt8) -> Bool {
        let endsValue = byte == "," || byte == "}" || byte == "]"
        switch previous {
        case "\"": return endsValue || byte == ":"
        case "}", "]": return endsValue
        case ":": return !endsValue
        case 0, "{", "[", ",": return byte != ","
        default: return byte != "\""
        }
    }

    /// Escapes raw line ends, tabs and stray backslashes, and replaces half of a surrogate pair.
    private static func copyString(from source: [UInt8], at index: inout Int, to output: inout [UInt8])
        throws(FeedError)
    {
        while true {
            let end = source.skipping(from: index) { $0 >= 0x20 && $0 != "\"" && $0 != "\\" }
            guard end < source.count else { throw .cutOff }
            guard output.count <= Limit.bytes + Limit.bytes / 2 else { throw .tooLarge }
            output += source[index..<end]
            index = end + 1
            switch source[end] {
            case "\"": return output.append(0x22)
            case "\n": output += "\\n".utf8
            case "\t": output += "\\t".utf8
            case "\\":
                let (length, replacement) = escape(in: source, at: end)
                if let replacement { output += replacement.utf8 } else { output += source[end..<end + length] }
                index = end + length
            default: break
            }
        }
    }

    /// The length of the escape at `start`, and what to write in its place if it is not valid.
    private static func escape(in source: [UInt8], at start: Int) -> (length: Int, replacement: String?) {
        func unit(at index: Int) -> UInt16? {
            guard index + 6 <= source.count, source[index] == "\\", source[index + 1] == "u" else { return nil }
            return UInt16(source.string(index + 2..<index + 6), radix: 16)
        }
        guard let first = unit(at: start) else {
            return start + 1 < source.count && "\"\\/bfnrt".utf8.contains(source[start + 1]) ? (2, nil) : (1, "\\\\")
        }
        if UTF16.isLeadSurrogate(first), UTF16.isTrailSurrogate(unit(at: start + 6) ?? 0) { return (12, nil) }
        if UTF16.isSurrogate(first) { return (6, "\u{FFFD}") }
        return (6, first == 0 ? "" : nil)
    }
}
