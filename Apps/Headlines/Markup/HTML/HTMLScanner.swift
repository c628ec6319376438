/// Splits HTML into text and tags in one pass, allocating nothing until attributes are asked for.
package struct HTMLScanner {
    package enum Token {
        case text(Range<Int>)
        case start(Tag)
        case end(name: String)
    }

    package struct Tag {
        /// In lower case.
        package let name: String
        let attributeBytes: Range<Int>
        let isSelfClosing: Bool
        /// The inside of an element that holds no prose, such as a script. It yields no tokens, nor does its end tag.
        var opaqueContent: Range<Int>?
    }

    /// Only inline data is longer. Splitting a class or a style of any length would cost many times its size.
    private static let maximumValueLength = 32 << 10

    let bytes: [UInt8]
    private var position = 0
    /// A CDATA section that a feed's generator left in holds the article itself, so only its brackets are dropped.
    private var isInSection = false
    /// Remembered so that a thousand unclosed tags do not each search the rest of the text.
    private var neverClosed: Set<String> = []

    private let isInDrawing: Bool

    /// With `isInDrawing` it reads the inside of an `svg`, which it otherwise passes over.
    package init(_ bytes: [UInt8], isInDrawing: Bool = false) {
        self.bytes = bytes
        self.isInDrawing = isInDrawing
    }

    package mutating func next() -> Token? {
        while position < bytes.count {
            let start = position
            guard opensMarkup(at: start) else { return .text(readText()) }
            if bytes[start + 1].isLetter { return startTag().map(Token.start) }
            if bytes[start + 1] == "/" {
                let name = readName(from: start + 2)
                position = min(bytes.skipping(from: position, to: UInt8(ascii: ">")) + 1, bytes.count)
                return .end(name: name)
            }
            if bytes.has("<![cdata[", at: start) {
                position = start + 9
                isInSection = true
                continue
            }
            skip(past: bytes.has("<!--", at: start) ? "-->" : ">", from: start + 2)
        }
        return nil
    }

    /// The next start tag, passing over everything else.
    package mutating func nextTag() -> Tag? {
        while let token = next() {
            if case .start(let tag) = token { return tag }
        }
        return nil
    }

    package func attributes(of tag: Tag) -> HTMLAttributes {
        var attributes = HTMLAttributes()
        var index = tag.attributeBytes.lowerBound
        while !attributes.isFull, let (name, value) = attribute(at: &index) {
            let isInlineData =
                isInDrawing || (bytes.has("data:", at: value.lowerBound) && bytes.has("src", at: name.lowerBound))
            let limit = isInlineData ? EmbeddedPicture.maximumBytes * 2 : Self.maximumValueLength
            attributes.add(bytes.lowercasedString(name), value: text(value.prefix(limit)))
        }
        return attributes
    }

    /// The text in `range`, with white space kept. References are decoded unless it `isLiteral`.
    func text(_ range: Range<Int>, isProse: Bool = false, isLiteral: Bool = false) -> String {
        var buffer = TextBuffer(collapsesSpace: false, capacity: range.count)
        buffer.keepsFixedSpaces = isProse
        buffer.append(bytes, range, decodingReferences: !isLiteral)
        return buffer.string
    }

    private mutating func readText() -> Range<Int> {
        let start = position
        repeat {
            position = bytes.skipping(from: position + 1, to: UInt8(ascii: "<"))
        } while position < bytes.count && !opensMarkup(at: position)
        guard isInSection, let end = (start..<position).first(where: { bytes.has("]]>", at: $0) }) else {
            return start..<position
        }
        position = end + 3
        isInSection = false
        return start..<end
    }

    private func opensMarkup(at index: Int) -> Bool {
        guard bytes[index] == "<", index + 1 < bytes.count else { return false }
        let next = bytes[index + 1]
        return next.isLetter || next == "/" || next == "!" || next == "?"
    }

    private mutating func skip(past word: String, from start: Int) {
        position = bytes.position(of: word, from: start).map { $0 + word.utf8.count } ?? bytes.count
    }

    private mutating func readName(from start: Int) -> String {
        position = bytes.skipping(from: start) { $0 != ">" && $0 != "/" && !$0.isSpace }
        // XHTML may give MathML a prefix.
        let prefix = bytes[start..<position].contains(0x3A) ? ["m:", "mml:"].first { bytes.has($0, at: start) } : nil
        return bytes.lowercasedString(start + (prefix?.utf8.count ?? 0)..<position)
    }

    /// Returns nil for a tag that the text ends in the middle of.
    private mutating func startTag() -> Tag? {
        let name = readName(from: position + 1)
        var end = position
        while attribute(at: &end) != nil {}
        let attributeBytes = position..<end
        position = min(end + 1, bytes.count)
        guard end < bytes.count else { return nil }
        var tag = Tag(name: name, attributeBytes: attributeBytes, isSelfClosing: bytes[end - 1] == "/")
        if !tag.isSelfClosing, HTMLVocabulary.isOpaque(name), !(isInDrawing && name == "svg") {
            tag.opaqueContent = skipContent(of: name)
        }
        return tag
    }

    private mutating func skipContent(of name: String) -> Range<Int> {
        let start = position
        if !neverClosed.contains(name), let end = endTag(of: name, from: start) {
            skip(past: ">", from: end)
            return start..<end
        }
        neverClosed.insert(name)
        if name == "script" || name == "style" { position = bytes.count }
        return start..<position
    }

    /// Only a drawing can hold another of its kind.
    private func endTag(of name: String, from start: Int) -> Int? {
        guard name == "svg" else { return bytes.position(of: "</" + name, from: start) }
        var depth = 1
        var index = bytes.skipping(from: start, to: UInt8(ascii: "<"))
        while index < bytes.count {
            if bytes.has("<svg", at: index) { depth += 1 }
            if bytes.has("</svg", at: index) { depth -= 1 }
            if depth == 0 { return index }
            index = bytes.skipping(from: index + 1, to: UInt8(ascii: "<"))
        }
        return nil
    }

    /// Reads one attribute and moves `index` past it, or to the end of the tag if there is none.
    private func attribute(at index: inout Int) -> (name: Range<Int>, value: Range<Int>)? {
        index = bytes.skipping(from: index) { $0.isSpace || $0 == "/" }
        guard index < bytes.count, bytes[index] != ">" else { return nil }
        let name = index..<bytes.skipping(from: index + 1) { !$0.isSpace && $0 != "=" && $0 != ">" && $0 != "/" }
        index = bytes.skipping(from: name.upperBound, while: \.isSpace)
        guard index < bytes.count, bytes[index] == "=" else { return (name, index..<index) }
        let start = bytes.skipping(from: index + 1, while: \.isSpace)
        if start < bytes.count, case let quote = bytes[start], quote == "\"" || quote == "'" {
            let end = bytes.skipping(from: start + 1, to: quote)
            index = min(end + 1, bytes.count)
            return (name, start + 1..<end)
        }
        index = bytes.skipping(from: start) { !$0.isSpace && $0 != ">" }
        return (name, start..<index)
    }
}

/// A tag's attributes, by lower-case name.
package struct HTMLAttributes {
    private(set) var pairs: [(name: String, value: String)] = []

    package init() {}

    var count: Int { pairs.count }
    var isFull: Bool { pairs.count >= 48 }

    package subscript(name: String) -> String? { pairs.first { $0.name == name }?.value }

    mutating func remove(_ name: String) { pairs.removeAll { $0.name == name } }

    package mutating func add(_ name: String, value: String) { pairs.append((name, value)) }
}
