import HeadlinesMarkup

/// Mends the mistakes that publishers really make, in one pass that keeps every line where it was.
///
/// The result holds the root element alone, so the parser never sees a document type.
struct XMLRepair {
    /// Elements in which publishers paste HTML that is not well-formed XML.
    private static let proseElements: Set = ["title", "description", "content:encoded", "summary", "content"]
    private static let maximumExpansion = 1 << 20

    private let source: [UInt8]
    private let entities: [String: XMLProlog.Entity]
    private var position: Int
    private var output: [UInt8]
    private var expanded = 0

    static func repair(_ source: [UInt8]) throws(FeedError) -> (bytes: [UInt8], isCutOff: Bool) {
        let prolog = try XMLProlog(source)
        var repair = XMLRepair(
            source: source, entities: prolog.entities, position: prolog.end,
            output: source[..<prolog.end].filter { $0 == "\n" })
        repair.output.reserveCapacity(source.count + source.count / 8)
        let isWhole = try repair.copyRoot()
        return (repair.output, !isWhole)
    }

    /// Returns whether the root element ends. Anything after it is left out.
    private mutating func copyRoot() throws(FeedError) -> Bool {
        let root = name(at: position + 1)
        var prose: String?
        while position < source.count {
            guard source[position] == "<" else {
                try copyCharacter()
                continue
            }
            if try copySection() { continue }
            let isEnd = source.has("/", at: position + 1)
            let name = name(at: position + (isEnd ? 2 : 1))
            if isEnd, name == prose || name == "item" || name == "entry" || name == root { prose = nil }
            guard prose == nil, name.utf8.first?.isLetter == true || name.utf8.first ?? 0 >= 0x80 else {
                try replaceByte(with: "&lt;")
                continue
            }
            let start = output.count
            guard try copyTag() else { return false }
            let isEmpty = output[output.count - 2] == "/"
            if name == root, isEnd || isEmpty { return true }
            if !isEnd, !isEmpty, Self.proseElements.contains(name), output.position(of: "xhtml", from: start) == nil {
                prose = name
            }
        }
        return false
    }

    private func name(at start: Int) -> String {
        source.string(start..<source.skipping(from: start, while: \.isNameByte))
    }

    /// Copies a CDATA section, or drops a comment or a processing instruction. Returns false if there is neither.
    private mutating func copySection() throws(FeedError) -> Bool {
        let isData = source.has("<![cdata[", at: position)
        let isComment = source.has("<!--", at: position)
        guard isData || isComment || source.has("<?xml", at: position) else { return false }
        let close = if isData { "]]>" } else if isComment { "-->" } else { ">" }
        guard let found = source.position(of: close, from: position + 2) else { throw .cutOff }
        let end = found + close.utf8.count
        while position < end {
            if isData {
                copyLegalByte()
            } else {
                if source[position] == "\n" { output.append(0x0A) }
                position += 1
            }
        }
        return true
    }

    /// Returns false if the text ends inside the tag.
    private mutating func copyTag() throws(FeedError) -> Bool {
        copyLegalByte()
        while position < source.count {
            let byte = source[position]
            copyLegalByte()
            if byte == ">" { return true }
            if byte == "=" { try copyValue() }
        }
        return false
    }

    /// Copies an attribute's value, supplying missing quotes and escaping those inside it.
    private mutating func copyValue() throws(FeedError) {
        while position < source.count, source[position].isSpace { copyLegalByte() }
        guard position < source.count else { return }
        let quote = source[position] == "\"" || source[position] == "'" ? source[position] : nil
        if quote != nil { position += 1 }
        output.append(0x22)
        while position < source.count {
            let byte = source[position]
            if quote == nil ? byte.isSpace || byte == ">" || source.has("/>", at: position) : byte == quote && endsValue
            {
                break
            }
            if byte == "<" || byte == "\"" {
                try replaceByte(with: byte == "<" ? "&lt;" : "&quot;")
            } else {
                try copyCharacter()
            }
        }
        output.append(0x22)
        guard quote != nil, position < source.count else { return }
        position += 1
        if position < source.count, source[position].isNameByte { output.append(0x20) }
    }

    /// Whether the quote at `position` is followed by the end of the tag or by another attribute.
    private var endsValue: Bool {
        let next = source.skipping(from: position + 1, while: \.isSpace)
        let nameEnd = source.skipping(from: next, while: \.isNameByte)
        return next == source.count || source[next] == ">" || source.has("/>", at: next)
            || (nameEnd > next && source.has("=", at: source.skipping(from: nameEnd, while: \.isSpace)))
    }

    private mutating func copyCharacter() throws(FeedError) {
        switch source[position] {
        case "&": try copyReference()
        case ">" where output.last == 0x5D: try replaceByte(with: "&gt;")
        default: copyLegalByte()
        }
    }

    /// Leaves out the control characters and the two non-characters that XML forbids.
    private mutating func copyLegalByte() {
        let byte = source[position]
        if byte == 0xEF, position + 2 < source.count, source[position + 1] == 0xBF, source[position + 2] >= 0xBE {
            position += 3
            return
        }
        if byte >= 0x20 || byte == "\n" || byte == "\t" || byte == "\r" { output.append(byte) }
        position += 1
    }

    private mutating func replaceByte(with text: String) throws(FeedError) {
        guard output.count < Limit.bytes + Limit.bytes / 2 else { throw .tooLarge }
        output += text.utf8
        position += 1
    }

    private mutating func copyReference() throws(FeedError) {
        if let reference = CharacterReference(in: source, at: position) {
            for scalar in reference.text.unicodeScalars { append(scalar) }
            position = reference.end
            return
        }
        let name = entities.isEmpty ? "" : name(at: position + 1)
        let end = position + 1 + name.utf8.count
        guard let entity = entities[name], source.has(";", at: end) else { return try replaceByte(with: "&amp;") }
        guard case .text(let value) = entity else { throw .externalEntity }
        try expand(Array(value))
        position = end + 1
    }

    /// An entity may stand for text, but not for other entities.
    private mutating func expand(_ value: [UInt8]) throws(FeedError) {
        expanded += value.count
        guard expanded <= Self.maximumExpansion else { throw .entityExpansion }
        var index = 0
        while index < value.count {
            if value[index] == "&" {
                guard let reference = CharacterReference(in: value, at: index) else { throw .entityExpansion }
                for scalar in reference.text.unicodeScalars { append(scalar) }
                index = reference.end
            } else {
                value[index] < 0x80 ? append(Unicode.Scalar(value[index])) : output.append(value[index])
                index += 1
            }
        }
    }

    private mutating func append(_ scalar: Unicode.Scalar) {
        switch scalar {
        case "<": output += "&lt;".utf8
        case ">": output += "&gt;".utf8
        case "&", "\"", "\t", "\n", "\r": output += "&#\(scalar.value);".utf8
        case "\0"..<" ", "\u{FFFE}", "\u{FFFF}": break
        default: output += scalar.utf8
        }
    }
}
