import HeadlinesFeeds
import HeadlinesMarkup

// Puts together what is shown of an article, so that no part of it takes the place of another.
extension Document {
    /// This saved page, with whatever the feed gave and the page lacks: above it as far as the two first meet, and else
    /// below it.
    func keeping(_ feed: Document) -> Document {
        let pageFiles = Set((images + recordings).map(WebAddress.fileKey))
        let pageWording = Passages(text)
        var above: [Block] = []
        var below: [Block] = []
        var hasMet = false
        for block in feed.blocks {
            let part = feed.with(blocks: [block])
            let hasOwnFile = (part.images + part.recordings).contains { !pageFiles.contains(WebAddress.fileKey($0)) }
            let text = part.text
            let hasOwnText = !Teaser(text).isPointer && !pageWording.covers(Wording(text))
            if !hasOwnFile, !hasOwnText {
                hasMet = hasMet || !text.isEmpty
            } else if hasMet || !part.recordings.isEmpty {
                below.append(block)
            } else {
                above.append(block)
            }
        }
        var document = with(blocks: above + blocks + below)
        document.addFiles(of: feed)
        return document
    }

    /// The document with each attached file that it lacks, and with the description of each that it has.
    ///
    /// A single picture opens it. `picture` is the article's own, which stands for a video until that plays.
    func attaching(_ files: [Enclosure], picture: String?) -> Document {
        guard !files.isEmpty else { return self }
        var document = self
        let said = Passages(text)
        let shown = Set(images.map(WebAddress.fileKey))
        let pictures = files.filter { $0.kind == .image && !shown.contains(WebAddress.fileKey($0.url)) }
        let pictureBlocks = pictures.map {
            Block.image(url: $0.url, alt: $0.title ?? "", caption: $0.caption(beside: said))
        }
        for file in files { document.removeBareLink(to: file) }
        document.blocks.insert(contentsOf: pictureBlocks, at: pictures.count == 1 ? 0 : document.blocks.count)
        for file in files where file.kind != .image { document.attach(file, beside: said, picture: picture) }
        return document
    }

    /// The stored body ends in a link to each file that has no player.
    private mutating func removeBareLink(to file: Enclosure) {
        let url = WebAddress.withoutTracking(file.url)
        blocks.removeAll { block in
            guard case .paragraph(let spans) = block, spans.count == 1, spans[0].link == url else { return false }
            return spans[0].text == file.title ?? "Attachment"
        }
    }

    private mutating func attach(_ file: Enclosure, beside said: Passages, picture: String?) {
        let url = WebAddress.withoutTracking(file.url)
        let isBare = { (block: Block) in if case .media(_, url, _) = block { true } else { false } }
        let index = blocks.firstIndex(where: isBare) ?? blocks.count
        var added: [Block] = []
        if let kind = file.kind.flatMap({ MediaKind(rawValue: $0.rawValue) }) {
            blocks.removeAll(where: isBare)
            if !recordings.contains(url) { added.append(.media(kind: kind, url: url, title: file.title ?? "")) }
            var details = files?[url] ?? FileDetails()
            details.length = file.length
            if kind == .video { details.poster = details.poster ?? picture }
            files = (files ?? [:]).merging([url: details]) { _, new in new }
        } else {
            let length = file.length.map { [Span(text: " (\($0))")] } ?? []
            added.append(.paragraph(spans: [Span(text: file.title ?? "Attachment", link: url)] + length))
        }
        var untitled = file
        untitled.title = nil
        let caption = untitled.caption(beside: said)
        if !caption.isEmpty { added.append(.paragraph(spans: caption)) }
        blocks.insert(contentsOf: added, at: min(index, blocks.count))
    }
}

extension Enclosure {
    /// What the feed says of the file, unless the article says it already.
    fileprivate func caption(beside said: Passages) -> [Span] {
        let description = (summary ?? title).flatMap { said.covers(Wording($0)) ? nil : $0 }
        let text = [description, credit].compactMap(\.self).joined(separator: " · ")
        return text.isEmpty ? [] : [Span(text: text)]
    }
}
