import TandemEssentials

#if canImport(CHeadlinesXML)
    import CHeadlinesXML
#endif

/// Turns a publisher's bytes into UTF-8. The unsafe pointers here are the two buffers of the platform's `iconv`.
package enum Charset {
    /// Gives UTF-8, or nil for an encoding that it does not know. A byte that is not valid in it is left out.
    package typealias Converter = @Sendable (_ bytes: [UInt8], _ encoding: String) -> [UInt8]?

    /// The platform's converter: `iconv`, unless the app runs in a JVM.
    package static let converter = Locked<Converter>(convertByIconv)

    /// Valid UTF-8 with no byte-order mark.
    ///
    /// Labels are often wrong, so a byte-order mark wins, then UTF-8 if the bytes are valid as such, then the first
    /// of `labels` that names another known encoding, and last Windows-1252 for whichever bytes are not UTF-8.
    package static func utf8(from data: Data, labels: [String?]) -> [UInt8] {
        let bytes = [UInt8](data.starts(with: byteOrderMark) ? data.dropFirst(3) : data)
        if let wide = wideEncoding(of: bytes), let converted = convert(bytes, from: wide) {
            return converted.starts(with: byteOrderMark) ? Array(converted.dropFirst(3)) : converted
        }
        let names = labels.compactMap { $0?.trimmedOrNil?.lowercased() }.filter { !$0.hasPrefix("utf") }
        let isSevenBit = names.first?.hasPrefix("iso-2022") ?? false
        if !isSevenBit, String(bytes: bytes, encoding: .utf8) != nil { return bytes }
        for name in names where !western.contains(name) {
            if let converted = convert(bytes, from: webNames[name] ?? name) { return converted }
        }
        return mending(bytes)
    }

    /// The label that follows `key`, as in `encoding="big5"` or `charset=big5`.
    package static func label(after key: String, in text: some Sequence<UInt8>) -> String? {
        let head = [UInt8](text.prefix(4096))
        guard let found = head.position(of: key, from: 0) else { return nil }
        let start = head.skipping(from: found + key.utf8.count) { $0.isSpace || $0 == "=" || $0 == "\"" || $0 == "'" }
        return head.string(start..<head.skipping(from: start) { $0.isLetter || $0.isDigit || $0 == "-" || $0 == "_" })
    }

    /// A web page as UTF-8. It may declare its encoding anywhere in its head.
    package static func utf8(fromPage data: Data, charset: String?) -> [UInt8] {
        var scanner = HTMLScanner([UInt8](data))
        var declared: String?
        while declared == nil, let tag = scanner.nextTag(), tag.name != "p" {
            guard tag.name == "meta" else { continue }
            let meta = scanner.attributes(of: tag)
            declared =
                meta["charset"]
                ?? meta["http-equiv"].flatMap { _ in label(after: "charset", in: (meta["content"] ?? "").utf8) }
        }
        return utf8(from: data, labels: [charset, declared ?? label(after: "encoding", in: data.prefix(200))])
    }

    /// The five bytes that it leaves undefined are nil. Without ICU, Foundation does not know this encoding.
    static func windows1252(_ byte: UInt8) -> String? {
        guard (0x80..<0xA0).contains(byte) else { return String(Unicode.Scalar(byte)) }
        let character = windowsExtras[Int(byte - 0x80)]
        return character == " " ? nil : String(character)
    }

    /// Where Windows-1252 differs from Latin-1. A space stands for a byte that is undefined.
    private static let windowsExtras = Array("€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ")

    private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
    private static let western: Set = ["iso-8859-1", "iso8859-1", "latin1", "us-ascii", "ascii", "windows-1252"]
    /// What the web means by these labels, as `iconv` calls it.
    private static let webNames = [
        "gb2312": "gb18030", "gbk": "gb18030", "x-gbk": "gb18030", "shift_jis": "cp932", "x-sjis": "cp932",
        "euc-kr": "cp949", "ks_c_5601-1987": "cp949", "windows-949": "cp949", "x-euc-jp": "euc-jp",
        "iso-8859-8-i": "iso-8859-8", "iso-8859-9": "windows-1254", "x-mac-roman": "macintosh",
        "x-mac-cyrillic": "maccyrillic",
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

    /// A feed in UTF-8 often has a few characters pasted in from Windows.
    private static func mending(_ bytes: [UInt8]) -> [UInt8] {
        var parser = UTF8.ForwardParser()
        var rest = bytes.makeIterator()
        var position = 0
        var mended: [UInt8] = []
        while true {
            switch parser.parseScalar(from: &rest) {
            case .valid(let character):
                mended += character
                position += character.count
            case .error(let length):
                mended += bytes[position..<position + length].compactMap(windows1252).joined().utf8
                position += length
            case .emptyInput:
                return mended
            }
        }
    }

    private static func convert(_ bytes: [UInt8], from encoding: String) -> [UInt8]? {
        let convert = converter.withLock { $0 }
        return convert(bytes, encoding)
    }

    @Sendable private static func convertByIconv(_ bytes: [UInt8], from encoding: String) -> [UInt8]? {
        guard !encoding.contains("/"), let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1
        else { return nil }
        defer { iconv_close(converter) }
        var input = bytes.map { CChar(truncatingIfNeeded: $0) }
        // No byte of any encoding gives more than four of UTF-8.
        return [UInt8](unsafeUninitializedCapacity: bytes.count * 4 + 1) { output, count in
            input.withUnsafeMutableBufferPointer { input in
                var source = input.baseAddress
                var target = UnsafeMutableRawPointer(output.baseAddress)?.assumingMemoryBound(to: CChar.self)
                var unread = input.count
                var room = output.count
                while unread > 0 {
                    iconv(converter, &source, &unread, &target, &room)
                    guard unread > 0 else { break }
                    // It has stopped at a byte that is not valid.
                    source = source?.successor()
                    unread -= 1
                }
                count = output.count - room
            }
        }
    }
}
