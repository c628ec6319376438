import TandemEssentials

/// Conversions between HTML and plain text that need no tree as a rule. Their results hold no control characters.
package enum HTMLText {
    /// The words alone: markup removed, references decoded, and white space and block boundaries made one space.
    package static func plain(_ html: String) -> String {
        var scanner = HTMLScanner(Array(html.utf8))
        return remainingText(of: &scanner)
    }

    /// The plain text, with marks where dropping the markup would change the sense, as in 10⁶ and ~~this~~.
    package static func marked(_ html: String) -> String {
        var scanner = HTMLScanner(Array(html.utf8))
        var buffer = TextBuffer(collapsesSpace: true, capacity: min(scanner.bytes.count, 1 << 16))
        while let token = scanner.next() {
            if scanner.changesSense(token) { return line(Document(html: html, base: nil).text) }
            append(token, of: scanner, to: &buffer)
        }
        return buffer.string
    }

    /// All the words that a search should find: the plain text, what describes its pictures, and its marked form.
    package static func searchable(_ html: String) -> String {
        var scanner = HTMLScanner(Array(html.utf8))
        var buffer = TextBuffer(collapsesSpace: true, capacity: min(scanner.bytes.count, 1 << 16))
        var extras: [String] = []
        var isMarked = false
        var isInReading = false
        while let token = scanner.next() {
            isMarked = isMarked || scanner.changesSense(token)
            switch token {
            case .start(let tag):
                isInReading = tag.name == "rt" || tag.name == "rp"
                extras += scanner.descriptions(in: tag)
            case .end: isInReading = false
            case .text: break
            }
            if !isInReading { append(token, of: scanner, to: &buffer) }
        }
        if isMarked { extras.append(Document(html: html, base: nil).text) }
        return extras.isEmpty ? buffer.string : ([buffer.string] + extras).joined(separator: "\n")
    }

    /// The start of the text in at most `limit` characters, cut at a word and ended with an ellipsis if longer.
    package static func summary(_ html: String, limit: Int = 280, isMarked: Bool = true) -> String {
        guard limit > 0 else { return "" }
        var scanner = HTMLScanner(Array(html.utf8))
        var buffer = TextBuffer(collapsesSpace: true)
        var enough = limit
        while buffer.bytes.count <= enough, let token = scanner.next() {
            if isMarked, scanner.changesSense(token) { return summary(escape(marked(html)), limit: limit) }
            append(token, of: scanner, to: &buffer)
            // A character is one byte or many, so count characters only when there might be enough of them.
            if buffer.bytes.count > enough, end(of: buffer.string, after: limit) == nil {
                enough = buffer.bytes.count * 2
            }
        }
        let text = buffer.string
        guard let end = end(of: text, after: limit) else { return text }
        let head = text[..<end]
        // Chinese and Japanese have no spaces to cut at.
        let space = head.lastIndex(of: " ").flatMap { head[$0...].count <= max(limit / 4, 24) ? $0 : nil }
        var kept = space.map { head[..<$0] } ?? head.dropLast()
        while let last = kept.last, " ,;:.…".contains(last) { kept.removeLast() }
        return kept + "…"
    }

    /// The absolute address of the first picture that is neither a tracking pixel nor an icon.
    package static func firstImage(in html: String, base: URL?) -> String? {
        let bytes = Array(html.utf8)
        guard bytes.position(of: "<img", from: 0) != nil else { return nil }
        var scanner = HTMLScanner(bytes)
        var sources: [HTMLAttributes] = []
        while let tag = scanner.nextTag() {
            if tag.name == "source", sources.count < 16 { sources.append(scanner.attributes(of: tag)) }
            guard tag.name == "img" else { continue }
            let image = scanner.attributes(of: tag)
            if !ImageSource.isIcon(image), let address = ImageSource.address(of: image, sources: sources, base: base) {
                return address
            }
            sources = []
        }
        return nil
    }

    /// HTML that shows `text` as it is: blank lines part paragraphs, and other line ends are kept as breaks.
    package static func html(fromPlainText text: String) -> String {
        var html: [UInt8] = []
        var lineEnds = 0
        var previous: UInt8 = 0
        for byte in text.utf8 {
            defer { previous = byte }
            if byte == "\r" || byte == "\n" {
                if byte == "\r" || previous != "\r" { lineEnds += 1 }
            } else if !byte.isSpace || (lineEnds == 0 && !html.isEmpty) {
                if html.isEmpty {
                    html += "<p>".utf8
                } else if lineEnds > 0 {
                    html += (lineEnds > 1 ? "</p><p>" : "<br>").utf8
                }
                lineEnds = 0
                append(escaping: byte, to: &html)
            }
        }
        if !html.isEmpty { html += "</p>".utf8 }
        return String(decoding: html, as: UTF8.self)
    }

    /// `text` made safe as HTML or XML, between tags or inside a quoted attribute.
    package static func escape(_ text: String) -> String {
        var escaped: [UInt8] = []
        escaped.reserveCapacity(text.utf8.count)
        for byte in text.utf8 { append(escaping: byte, to: &escaped) }
        return String(decoding: escaped, as: UTF8.self)
    }

    /// Text that is known to hold no markup, with its white space collapsed.
    package static func line(_ text: String, decodingReferences: Bool = false) -> String {
        if TextBuffer.isCleanLine(text) { return text }
        let bytes = Array(text.utf8)
        var buffer = TextBuffer(collapsesSpace: true, capacity: bytes.count)
        buffer.append(bytes, bytes.indices, decodingReferences: decodingReferences)
        return buffer.string
    }

    /// The plain text of a title or name that may or may not be HTML.
    ///
    /// It counts as HTML only with an end tag, a break or a picture, so `Vec<T>` and `The <dialog> element` survive.
    package static func line(fromPossibleHTML text: String) -> String {
        if TextBuffer.isCleanLine(text) { return text }
        let bytes = Array(text.utf8)
        let isHTML = ["</", "<br>", "<br/", "<br /", "<img ", "<![cdata["].contains {
            bytes.position(of: $0, from: 0) != nil
        }
        return isHTML ? plain(text) : line(text, decodingReferences: true)
    }

    static func remainingText(of scanner: inout HTMLScanner) -> String {
        var buffer = TextBuffer(collapsesSpace: true, capacity: min(scanner.bytes.count, 1 << 16))
        while let token = scanner.next() { append(token, of: scanner, to: &buffer) }
        return buffer.string
    }

    /// Where the first `limit` characters of a line end, or nil if it has no more than that.
    private static func end(of line: String, after limit: Int) -> String.Index? {
        guard line.utf8.count > limit else { return nil }
        if line.utf8.prefix(limit + 1).allSatisfy({ $0 < 0x80 }) {
            return line.utf8.index(line.startIndex, offsetBy: limit)
        }
        return line.index(line.startIndex, offsetBy: limit, limitedBy: line.endIndex).flatMap {
            $0 < line.endIndex ? $0 : nil
        }
    }

    private static func append(_ token: HTMLScanner.Token, of scanner: HTMLScanner, to buffer: inout TextBuffer) {
        switch token {
        case .text(let range): buffer.append(scanner.bytes, range, decodingReferences: true)
        case .start(let tag): if HTMLVocabulary.separatesWords(tag.name) { buffer.appendSpace() }
        case .end(let name): if HTMLVocabulary.separatesWords(name) { buffer.appendSpace() }
        }
    }

    private static func append(escaping byte: UInt8, to html: inout [UInt8]) {
        switch byte {
        case "&": html += "&amp;".utf8
        case "<": html += "&lt;".utf8
        case ">": html += "&gt;".utf8
        case "\"": html += "&quot;".utf8
        case "'": html += "&#39;".utf8
        default: if byte >= 0x20 || byte == "\t" || byte == "\n" || byte == "\r" { html.append(byte) }
        }
    }
}

extension HTMLScanner {
    /// Whether the token opens an element whose text means something else once its tags are gone.
    fileprivate func changesSense(_ token: Token) -> Bool {
        guard case .start(let tag) = token else { return false }
        switch tag.name {
        case "p", "a": return false
        case "sup", "sub", "del", "s", "strike", "math", "ruby", "q": return true
        case "span":
            return tag.attributeBytes.contains {
                bytes.has("line-through", at: $0) || bytes.has("vertical-align", at: $0)
            }
        default: return false
        }
    }

    /// The words that a tag has in its attributes or, for a drawing, inside it.
    fileprivate func descriptions(in tag: Tag) -> [String] {
        switch tag.name {
        case "img", "abbr", "acronym", "area", "audio", "video", "iframe", "svg":
            let attributes = attributes(of: tag)
            let drawn =
                tag.name == "svg"
                ? tag.opaqueContent.map { text($0, isLiteral: true).replacing("title>", with: "p>") } : nil
            return ["alt", "title", "aria-label"].compactMap { attributes[$0] }
                + [drawn].compactMap { $0.map { HTMLText.plain($0.replacing("<", with: " <")) } }
        case "a" where bytes.has(" data-note", at: tag.attributeBytes.lowerBound):
            return [HTMLText.plain(attributes(of: tag)["data-note"] ?? "")]
        default: return []
        }
    }
}
