import Foundation

#if canImport(libxml2)
    import libxml2
#else
    import CHeadlinesXML
#endif

/// Turns a publisher's bytes into UTF-8. The unsafe pointers here are libxml2's converter and its two buffers.
package enum Charset {
    /// Valid UTF-8 with no byte-order mark.
    ///
    /// Labels are often wrong, so a byte-order mark wins, then UTF-8 if the bytes are valid as such, then the first
    /// of `labels` that names another known encoding, and last Windows-1252 for whichever bytes are not UTF-8.
    package static func utf8(from data: Data, labels: [String?]) -> [UInt8] {
        let bytes = [UInt8](data.starts(with: [0xEF, 0xBB, 0xBF]) ? data.dropFirst(3) : data)
        if let wide = wideEncoding(of: bytes), let converted = convert(bytes, from: wide) {
            return converted.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(converted.dropFirst(3)) : converted
        }
        let names = labels.compactMap { $0?.trimmedOrNil?.lowercased() }.filter { !$0.hasPrefix("utf") }
        let isSevenBit = names.first?.hasPrefix("iso-2022") ?? false
        if !isSevenBit, isUTF8(bytes) { return bytes }
        for name in names where !western.contains(name) {
            if let converted = convert(bytes, from: supersets[name] ?? name) { return converted }
        }
        return mending(bytes)
    }

    /// The label that follows `key` near the start of a file, as in `encoding="big5"` or `charset=big5`.
    package static func label(after key: String, in data: Data) -> String? {
        let head = [UInt8](data.prefix(4096))
        guard let found = head.position(of: key, from: 0) else { return nil }
        let start = head.skipping(from: found + key.utf8.count) { $0.isSpace || $0 == "=" || $0 == "\"" || $0 == "'" }
        return head.string(start..<head.skipping(from: start) { $0.isLetter || $0.isDigit || $0 == "-" || $0 == "_" })
    }

    static func windows1252(_ byte: UInt8) -> Unicode.Scalar {
        0x80..<0xA0 ~= byte ? windowsPunctuation[Int(byte) - 0x80] : Unicode.Scalar(byte)
    }

    /// Readies libxml2, whose own lazy start is not safe when two threads race to it.
    package static let startLibXML2: Void = xmlInitParser()

    private static let windowsPunctuation = Array(
        "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
    private static let western: Set = ["iso-8859-1", "iso8859-1", "latin1", "us-ascii", "ascii", "windows-1252"]
    private static let supersets = [
        "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "euc-kr": "cp949", "ks_c_5601-1987": "cp949",
    ]

    private static func wideEncoding(of bytes: [UInt8]) -> String? {
        guard bytes.count >= 4 else { return nil }
        switch (bytes[0], bytes[1], bytes[2], bytes[3]) {
        case (0xFF, 0xFE, 0, 0): return "UTF-32LE"
        case (0, 0, 0xFE, 0xFF): return "UTF-32BE"
        case (0xFF, 0xFE, _, _), (1..., 0, 1..., 0): return "UTF-16LE"
        case (0xFE, 0xFF, _, _), (0, 1..., 0, 1...): return "UTF-16BE"
        default: return nil
        }
    }

    /// The length of the UTF-8 sequence at `index`, or nil if there is none.
    private static func sequenceLength(in bytes: [UInt8], at index: Int) -> Int? {
        guard bytes[index] >= 0x80 else { return 1 }
        var parser = UTF8.ForwardParser()
        var rest = bytes[index...].makeIterator()
        guard case .valid(let sequence) = parser.parseScalar(from: &rest) else { return nil }
        return sequence.count
    }

    private static func isUTF8(_ bytes: [UInt8]) -> Bool {
        var index = 0
        while index < bytes.count, let length = sequenceLength(in: bytes, at: index) { index += length }
        return index == bytes.count
    }

    private static func mending(_ bytes: [UInt8]) -> [UInt8] {
        var result: [UInt8] = []
        var index = 0
        result.reserveCapacity(bytes.count + bytes.count / 8)
        while index < bytes.count {
            if let length = sequenceLength(in: bytes, at: index) {
                result += bytes[index..<index + length]
                index += length
            } else {
                UTF8.encode(windows1252(bytes[index])) { result.append($0) }
                index += 1
            }
        }
        return result
    }

    private static func convert(_ bytes: [UInt8], from encoding: String) -> [UInt8]? {
        startLibXML2
        guard let converter = xmlFindCharEncodingHandler(encoding) else { return nil }
        let input = xmlBufferCreate()
        let output = xmlBufferCreate()
        // Without a handler, libxml2 prints each bad byte on standard error. The setting is this thread's alone.
        xmlSetStructuredErrorFunc(nil) { _, _ in }
        defer {
            xmlSetStructuredErrorFunc(nil, nil)
            xmlBufferFree(input)
            xmlBufferFree(output)
            xmlCharEncCloseFunc(converter)
        }
        var result: [UInt8] = []
        for start in stride(from: 0, to: bytes.count, by: 1024) {
            let chunk = Array(bytes[start..<min(start + 1024, bytes.count)])
            xmlBufferAdd(input, chunk, Int32(chunk.count))
            // The last few bytes of a chunk may be half a character, which the next chunk completes.
            while xmlBufferLength(input) > (start + 1024 < bytes.count ? 4 : 0) {
                let waiting = xmlBufferLength(input)
                xmlCharEncInFunc(converter, output, input)
                result += UnsafeBufferPointer(start: xmlBufferContent(output), count: Int(xmlBufferLength(output)))
                xmlBufferEmpty(output)
                if xmlBufferLength(input) == waiting {
                    xmlBufferShrink(input, 1)
                    result += "\u{FFFD}".utf8
                }
            }
        }
        return result
    }
}
