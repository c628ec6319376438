extension Span {
    /// The span, cut so that each web address that is written out in it is a link.
    var linkingAddresses: [Span] {
        guard link == nil, !isCode, picture == nil, note == nil, text.utf8.contains(0x2F) else { return [self] }
        let bytes = Array(text.utf8)
        var spans: [Span] = []
        var done = 0
        var position = 0
        while let start = bytes.position(of: "http", from: position) {
            let end = Self.endOfAddress(in: bytes, from: start)
            position = max(end, start + 4)
            let written = bytes.string(start..<end)
            guard start == 0 || !bytes[start - 1].isLetter, let address = WebAddress.resolve(written, against: nil)
            else { continue }
            if start > done { spans.append(with(text: bytes.string(done..<start))) }
            spans.append(with(text: written))
            spans[spans.count - 1].link = WebAddress.withoutTracking(address)
            done = end
        }
        if done < bytes.count { spans.append(with(text: bytes.string(done..<bytes.count))) }
        return spans
    }

    /// The sentence's own punctuation is no part of an address, nor is a bracket that opened before it.
    private static func endOfAddress(in bytes: [UInt8], from start: Int) -> Int {
        // 0xE2, 0xE3 and 0xEF begin typographic, Chinese and Japanese punctuation, and 0xC2 the angle quotes.
        var end = bytes.skipping(from: start) {
            !$0.isSpace && !"<>\"".utf8.contains($0) && ![0xC2, 0xE2, 0xE3, 0xEF].contains($0)
        }
        var unopened = bytes[start..<end].count { $0 == ")" } - bytes[start..<end].count { $0 == "(" }
        while end > start, ".,;:!?'*]".utf8.contains(bytes[end - 1]) || (bytes[end - 1] == ")" && unopened > 0) {
            if bytes[end - 1] == ")" { unopened -= 1 }
            end -= 1
        }
        return end
    }
}
