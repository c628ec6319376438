extension DocumentBuilder {
    func addImage(_ image: HTMLAttributes, sources: [HTMLAttributes]) {
        let alt = HTMLText.line(image["alt"] ?? "")
        if ImageSource.isEmoji(image), !alt.isEmpty { return addText(alt) }
        guard
            let url = ImageSource.address(of: image, sources: sources, base: base)
                ?? EmbeddedPicture.address(in: image),
            admits(bytes: url.hasPrefix("data:") ? 0 : url.utf8.count)
        else {
            if !alt.isEmpty, ImageSource.cannotBeShown(image) { addText(" [\(alt)] ") }
            return
        }
        let title = ImageSource.title(of: image, at: url)
        if context.isInCell || ImageSource.standsInLine(image) {
            addInlinePicture(url, alt: alt.isEmpty ? title ?? "" : alt)
        } else {
            append(.image(url: url, alt: alt, caption: title.map { [Span(text: $0)] } ?? []))
            noteLink(ofPicture: url)
        }
    }

    private func addInlinePicture(_ url: String, alt: String) {
        var span = currentStyle().with(text: alt)
        span.picture = url
        paragraph.appendWhole(span)
    }

    /// A link to a picture, as a rule the same one at another size, adds nothing to zooming.
    private func noteLink(ofPicture url: String) {
        guard let link = currentStyle().link, !ImageSource.isPictureFile(link), !url.hasPrefix("data:") else { return }
        files[url, default: FileDetails()].link = link
    }

    func addPicture(_ node: HTMLNode) -> Bool {
        guard node.innerText.trimmedOrNil == nil else { return false }
        let image = node.first { $0.name == "img" }?.attributes ?? HTMLAttributes()
        addImage(image, sources: node.outermost { $0.name == "source" }.map(\.attributes))
        return true
    }

    /// The picture before a `noscript` is the same one, or the blur that stands in for it.
    func addFallbackImage(_ node: HTMLNode) {
        guard !node.children.isEmpty else { return }
        if paragraph.isEmpty, case .image(let url, _, _) = blocks.last {
            guard url.hasPrefix("data:") else { return }
            blocks.removeLast()
        }
        add(node.children)
    }

    func addDrawing(_ node: HTMLNode) {
        guard let drawing = Drawing(node) else { return }
        if context.isInCell || drawing.isSmall {
            addInlinePicture(drawing.address, alt: drawing.label)
        } else {
            append(.image(url: drawing.address, alt: drawing.label, caption: []))
        }
    }

    func addFigure(_ node: HTMLNode) {
        let isCaption = { (child: HTMLNode) in child.name == "figcaption" }
        var content = collect(node.children.filter { !isCaption($0) })
        let caption = collect(node.children.filter(isCaption))
        let hasPicture = caption.contains { if case .image = $0 { true } else { false } }
        if case .image(let url, let alt, let title) = content.last, !hasPicture {
            let spans = caption.spans
            let isTitleSaid = title.isEmpty || spans.text.contains(title.text.prefix(40))
            let whole = isTitleSaid ? spans : [Block.paragraph(spans: spans), .paragraph(spans: title)].spans
            content[content.count - 1] = .image(url: url, alt: alt, caption: whole)
        } else {
            content += caption
        }
        blocks += content
    }
}
