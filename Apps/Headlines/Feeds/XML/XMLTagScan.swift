import TandemEssentials

/// Looks for a tag with a great many attributes, over which libxml2 takes quadratic time before it reports them.
///
/// The buffer is ``XMLReader``'s.
enum XMLTagScan {
    /// Far above the reader's own limit, since what looks like a tag here may be in a comment or a CDATA section.
    private static let mostAttributes = 20 * Limit.xmlAttributes

    /// No tag has a `<` inside it, so only a long stretch without one needs a closer look.
    static func findsCrowdedTag(in input: UnsafeRawBufferPointer) -> Bool {
        guard let base = input.baseAddress else { return false }
        var start = 0
        while start < input.count {
            let next = memchr(base + start, Int32(UInt8(ascii: "<")), input.count - start)
            let end = next.map { UnsafeRawPointer($0) - base } ?? input.count
            if end - start > mostAttributes, attributeCount(of: input[start..<end]) > mostAttributes { return true }
            start = end + 1
        }
        return false
    }

    private static func attributeCount(of tag: Slice<UnsafeRawBufferPointer>) -> Int {
        guard tag.first != UInt8(ascii: "!"), tag.first != UInt8(ascii: "?") else { return 0 }
        var count = 0
        var openQuote: UInt8?
        for byte in tag {
            if let quote = openQuote {
                if byte == quote { openQuote = nil }
            } else if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") {
                openQuote = byte
                count += 1
            } else if byte == UInt8(ascii: ">") {
                break
            }
        }
        return count
    }
}
