import TandemEssentials

/// An `svg` element, written again as a picture file with only its shapes and text: no script, link or outside file.
struct Drawing {
    /// A `data:` address.
    let address: String
    /// What it shows, in words. It may be empty.
    let label: String
    let isSmall: Bool

    /// Nil for an icon with no label, for a decoration, and for one that draws nothing by itself.
    init?(_ svg: HTMLNode) {
        guard svg.attributes["aria-hidden"] != "true", svg.text.utf8.count <= EmbeddedPicture.maximumBytes / 2 else {
            return nil
        }
        var writer = Writer(root: svg.attributes)
        writer.write(Array(svg.text.utf8))
        let names = [svg.attributes["aria-label"] ?? writer.title, writer.description].compactMap(\.self)
        let words = names.isEmpty ? writer.texts.joined(separator: " ") : names.joined(separator: ". ")
        label = String(HTMLText.line(words).prefix(1000))

        let box = svg.attributes["viewbox"]?.split { $0 == " " || $0 == "," }.dropFirst(2).compactMap { Double($0) }
        let stated = ["width", "height"].compactMap { ImageSource.pixels(svg.attributes[$0] ?? svg.style[$0]) }
        let side = stated.max() ?? box?.max() ?? 300
        isSmall = side <= 48
        // An icon font's glyph is one shape in a large box.
        let isPicture = !isSmall && (!stated.isEmpty || writer.shapeCount > 3)
        guard writer.shapeCount > 0, isPicture || !label.isEmpty else { return nil }
        address = EmbeddedPicture.address(of: Array(writer.file.utf8), type: "svg+xml")
    }
}

private struct Writer {
    private static let shapes: Set = ["circle", "ellipse", "line", "path", "polygon", "polyline", "rect", "text"]
    /// The scanner gives names in lower case, and SVG minds the case.
    private static let elements = spellings(
        """
        svg g defs symbol use switch circle ellipse line path polygon polyline rect text tspan textPath marker mask
        pattern clipPath linearGradient radialGradient stop
        """)
    private static let mixedCaseAttributes = spellings(
        """
        viewBox preserveAspectRatio gradientUnits gradientTransform spreadMethod patternUnits patternContentUnits
        patternTransform clipPathUnits maskUnits maskContentUnits markerWidth markerHeight markerUnits refX refY
        textLength lengthAdjust startOffset pathLength
        """)

    private(set) var file = ""
    private(set) var title: String?
    private(set) var description: String?
    private(set) var texts: [String] = []
    private(set) var shapeCount = 0
    private var open: [String] = []
    /// The element whose text is being read, and not drawn.
    private var unwritten: String?

    init(root: HTMLAttributes) {
        file = "<svg xmlns=\"http://www.w3.org/2000/svg\"\(Self.markup(root, isRoot: true))>"
    }

    private static func spellings(_ names: String) -> [String: String] {
        Dictionary(
            uniqueKeysWithValues: names.split(whereSeparator: \.isWhitespace).map { ($0.lowercased(), String($0)) })
    }

    mutating func write(_ content: [UInt8]) {
        var scanner = HTMLScanner(content, isInDrawing: true)
        while let token = scanner.next() {
            switch token {
            case .start(let tag): start(tag, scanner: scanner)
            case .text(let range): add(text: scanner.text(range))
            case .end(let name):
                if name == unwritten { unwritten = nil }
                if let element = Self.elements[name], let index = open.lastIndex(of: element) { close(from: index) }
            }
        }
        close(from: 0)
        file += "</svg>"
    }

    private mutating func start(_ tag: HTMLScanner.Tag, scanner: HTMLScanner) {
        if let content = tag.opaqueContent {
            if tag.name == "title", open.isEmpty { title = title ?? scanner.text(content) }
            if tag.name == "style" { add(styleSheet: scanner.text(content)) }
            return
        }
        if ["desc", "metadata", "foreignobject"].contains(tag.name), !tag.isSelfClosing {
            unwritten = unwritten ?? tag.name
        }
        guard unwritten == nil, let name = Self.elements[tag.name], open.count < 64 else { return }
        if Self.shapes.contains(name) { shapeCount += 1 }
        file += "<\(name)\(Self.markup(scanner.attributes(of: tag), isRoot: false))\(tag.isSelfClosing ? "/" : "")>"
        if !tag.isSelfClosing { open.append(name) }
    }

    private mutating func add(text: String) {
        guard text.trimmedOrNil != nil, unwritten != "metadata" else { return }
        guard unwritten != "desc" else {
            description = description ?? text
            return
        }
        texts.append(text)
        if unwritten == nil, open.contains("text") { file += HTMLText.escape(text) }
    }

    private mutating func add(styleSheet: String) {
        let rules = styleSheet.replacing("<![CDATA[", with: "").replacing("]]>", with: "")
        if Self.staysInside(rules) { file += "<style>\(HTMLText.escape(rules))</style>" }
    }

    private mutating func close(from index: Int) {
        for name in open[index...].reversed() { file += "</\(name)>" }
        open.removeSubrange(index...)
    }

    private static func markup(_ attributes: HTMLAttributes, isRoot: Bool) -> String {
        var seen: Set<String> = []
        var markup = ""
        for (stated, value) in attributes.pairs {
            let name = stated == "xlink:href" ? "href" : stated
            let isPlain =
                name.utf8.first?.isLetter == true && name.utf8.allSatisfy { $0.isLetter || $0.isDigit || $0 == "-" }
            // What sizes it within a page would give a file no size at all.
            let isLayout = isRoot && ["width", "height"].contains(name) && ImageSource.pixels(value) == nil
            guard isPlain, !isLayout, !name.hasPrefix("on"), !name.hasPrefix("xml"), staysInside(value),
                name != "href" || value.hasPrefix("#"), seen.insert(name).inserted
            else { continue }
            markup += " \(mixedCaseAttributes[name] ?? name)=\"\(HTMLText.escape(value))\""
        }
        return markup
    }

    /// Whether a value or a style sheet refers to nothing but the drawing's own parts.
    private static func staysInside(_ text: String) -> Bool {
        let bytes = text.utf8.filter { !$0.isSpace && $0 != "\"" && $0 != "'" }
        var position = 0
        while let found = bytes.position(of: "url(", from: position) {
            guard bytes.has("#", at: found + 4) else { return false }
            position = found + 4
        }
        return !bytes.contains(0x5C) && bytes.position(of: "@import", from: 0) == nil
    }
}
