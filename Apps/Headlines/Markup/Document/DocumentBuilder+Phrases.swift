import TandemEssentials

// The elements inside a line whose meaning is more than a style.
extension DocumentBuilder {
    private static let waysBack = Set("↩↑⤴←^⏎↵\u{FE0E}\u{FE0F} 0123456789".unicodeScalars)
    private static let longestNote = 8000

    func addLink(_ node: HTMLNode) -> Bool {
        if let stored = node.attributes["data-note"], !context.isInNote {
            let note = HTMLTreeBuilder.tree(from: Array(stored.utf8))
            context.style.note = spans(ofNote: note)
        }
        guard let reference = node.attributes["href"] else { return false }
        let address = WebAddress.resolve(reference, against: base).map(WebAddress.withoutTracking)
        context.style.link = address ?? WebAddress.mail(reference)
        if node.name == "area" { addText(" \(node.attributes["alt"] ?? "") ") }
        guard let place = anchors.place(namedBy: reference) else {
            return reference.hasPrefix("#") && isWayBack(node)
        }
        let isMark = anchors.isMark(node, isRaised: context.style.baseline == .raised)
        let page = base.map { WebAddress.pageKey($0.absoluteString) }
        let isThisPage = address.map(WebAddress.pageKey) == page
        guard isMark || isThisPage || reference.hasPrefix("#") || isWayBack(node) else { return false }
        // The place is on the device already.
        context.style.link = nil
        if isMark, anchors.comesBefore(node, place), !context.isInNote { markFootnote(at: place) }
        return isWayBack(node)
    }

    private func isWayBack(_ link: HTMLNode) -> Bool {
        let text = link.first { $0.name == "img" }?.attributes["alt"] ?? HTMLText.line(link.innerText)
        guard let first = text.unicodeScalars.first, !("0"..."9").contains(first) else { return false }
        return text.unicodeScalars.allSatisfy(Self.waysBack.contains)
    }

    private func markFootnote(at place: Anchors.Place) {
        let key = ObjectIdentifier(place.block)
        let note = notes[key] ?? (place.size <= Self.longestNote ? spans(ofNote: place.block) : [])
        notes[key] = note
        guard !note.isEmpty else { return }
        context.style.note = note
        context.style.baseline = .raised
    }

    private func spans(ofNote node: HTMLNode) -> [Span] {
        let outer = (context: context, paragraph: paragraph)
        context = Context(isInCell: true, isInNote: true)
        context.style.direction = outer.context.style.direction
        context.style.language = outer.context.style.language
        paragraph = ParagraphBuilder()
        defer {
            context = outer.context
            paragraph = outer.paragraph
        }
        return collect(node.children).spans
    }

    func addQuotation(_ node: HTMLNode) {
        let hasOwnMarks = HTMLText.line(node.innerText).first.map("\"“„«‘「".contains) ?? true
        let marks = context.quotationDepth.isMultiple(of: 2) ? (open: "“", close: "”") : (open: "‘", close: "’")
        context.quotationDepth += 1
        if !hasOwnMarks { addText(marks.open) }
        add(node.children)
        if !hasOwnMarks { addText(marks.close) }
    }

    /// The readings follow the whole word, which they would otherwise cut up.
    func addRuby(_ node: HTMLNode) {
        let isReading = { (child: HTMLNode) in ["rt", "rtc", "rp"].contains(child.name) }
        add(node.children.filter { !isReading($0) })
        let reading = node.outermost { $0.name == "rt" }.map { HTMLText.line($0.innerText) }.joined()
        if !reading.isEmpty { addText("(\(reading))") }
    }

    /// A span has one baseline, so an exponent's own exponent is marked in plain text.
    func addScript(_ node: HTMLNode) -> Bool {
        guard node.first(where: { $0.name == "sup" || $0.name == "sub" }) != nil,
            node.first(where: { $0.name == "a" }) == nil
        else { return false }
        addText(CodeListing.text(of: node.children))
        return true
    }

    func addFormula(_ node: HTMLNode) {
        let isDisplayed = node.attributes["display"] == "block" || node.attributes["type"]?.contains("display") == true
        let isTeX = node.attributes["type"]?.hasPrefix("math/") == true
        let text = node.name == "math" ? Formula.text(of: node) : isTeX ? node.text : ""
        guard !text.isEmpty else { return }
        if isDisplayed { endParagraph() }
        addText(text)
        if isDisplayed { endParagraph() }
    }

    /// An element whose value is in an attribute.
    func addValue(_ node: HTMLNode) -> Bool {
        guard node.innerText.trimmedOrNil == nil else { return false }
        let attributes = node.attributes
        switch (node.name, attributes["type"]?.lowercased()) {
        case ("time", _): addText(attributes["datetime"] ?? "")
        case ("input", "checkbox"), ("input", "radio"): addText(attributes["checked"] == nil ? "☐ " : "☑ ")
        case ("input", "text") where attributes["readonly"] != nil: addText(attributes["value"] ?? "")
        case ("input", _): break
        default: addText(attributes["value"].map { "[\($0)/\(attributes["max"] ?? "1")]" } ?? "")
        }
        return true
    }
}
