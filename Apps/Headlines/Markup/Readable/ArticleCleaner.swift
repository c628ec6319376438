/// Removes what sites put inside an article that is not part of it: links to other stories, share bars, appeals, its
/// byline and its own title.
struct ArticleCleaner {
    /// How far into the article, in bytes of text, a date or the title can still be its heading.
    private static let top = 300

    private let survey: PageSurvey
    private let article: HTMLNode
    private let metadata: PageMetadata
    /// How much of the page's text comes before the article.
    private let start: Int
    private let length: Int
    private let misnamed: MisnamedParts

    init(survey: PageSurvey, article: HTMLNode, metadata: PageMetadata) {
        self.survey = survey
        self.article = article
        self.metadata = metadata
        let parts = article.children.map { survey[$0] }
        start = parts.first { $0.length > 0 }?.start ?? 0
        length = parts.map(\.length).reduce(0, +)
        let inside = article.children.flatMap(\.children)
        misnamed = MisnamedParts(among: inside, prose: parts.map(\.prose).reduce(0, +), survey: survey)
    }

    func clean() {
        removeTopMatter()
        article.removeElements(sparingInsideOf: { ["pre", "math", "blockquote"].contains($0.name) }) { node in
            survey[node].length * 2 < length && isClutter(node)
        }
        removeEndMatter()
        for image in article.outermost(where: { $0.name == "img" }) where hasIdleTitle(image) {
            image.attributes.remove("title")
        }
    }

    /// Publishing systems fill a picture's title in with its description, or with the headline.
    private func hasIdleTitle(_ image: HTMLNode) -> Bool {
        guard let title = image.attributes["title"] else { return false }
        return title == image.attributes["alt"] || metadata.title?.contains(HTMLText.line(title)) == true
    }

    /// The headline, and the text above it.
    private func removeTopMatter() {
        let heading = article.first { $0 === metadata.headline || (survey[$0].start < start + Self.top && isTitle($0)) }
        guard let heading, survey[heading].start < start + max(2 * Self.top, length / 3) else { return }
        let headlineStart = survey[heading].start
        article.removeElements { node in
            let measure = survey[node]
            let isAbove = node.isBlock && measure.length > 0 && measure.end <= headlineStart
            return node === heading || (isAbove && measure.images == 0 && node.name != "figcaption")
        }
    }

    private func isTitle(_ node: HTMLNode) -> Bool {
        node.isBlock && !survey[node].hasBlocks && survey[node].length < 500 && line(of: node) == metadata.title
    }

    private func isClutter(_ node: HTMLNode) -> Bool {
        let measure = survey[node]
        let naming = survey.naming(of: node)
        if naming.contains(.footnotes) || measure.isAuthored || ["td", "tr", "tbody"].contains(node.name) {
            return false
        }
        if node.name == "form" || naming.contains(.unseen) || (node.name == "h1" && isTitle(node)) { return true }
        if isTagList(node) { return true }
        guard node.isBlock else { return node.name != "a" && measure.length < 200 && naming.isFurniture }
        if naming.contains(.byline), !naming.contains(.caption), 1..<600 ~= measure.length { return true }
        if measure.isTeaser { return true }
        if !measure.hasBlocks, !["li", "figcaption"].contains(node.name), isStrayLine(node) { return true }
        if node.name == "p" { return measure.length < 200 && naming.isFurniture }
        guard ["div", "section", "ul", "header", "table"].contains(node.name) else { return false }
        let isOnlyPictures = measure.images > 0 && measure.length == 0
        if naming.hint < 0, !naming.contains(.standfirst), !misnamed.contains(node) {
            return measure.pauses < 10 && !isOnlyPictures
        }
        guard measure.pauses < 10 else { return measure.linkShare > 0.7 }
        if node.name == "ul" { return measure.linkShare > 0.75 }
        return measure.linkShare > (naming.hint > 0 ? 0.5 : 0.33)
    }

    /// Links that the page marks as its tags, with at most a label. One in a sentence is a word of it.
    private func isTagList(_ node: HTMLNode) -> Bool {
        let measure = survey[node]
        guard node.name != "a", measure.linkLength > 0, measure.prose < 20 + measure.pauses else { return false }
        let tags = node.children.count { $0.attributes["rel"]?.split(separator: " ").contains("tag") == true }
        return tags > (node.isBlock ? 0 : 1)
    }

    /// A line that only leads to other pages of the site, labels an advertisement, or dates the article.
    private func isStrayLine(_ node: HTMLNode) -> Bool {
        let measure = survey[node]
        guard 1..<400 ~= measure.length, measure.linkLength > 0 || measure.length < 100 else { return false }
        let line = SiteLine(line(of: node))
        let isOnlyLinks = measure.prose <= 2 + measure.pauses || (measure.prose < 30 && line.hasLabel)
        let isDate = measure.start < start + Self.top && line.isDateline
        return (measure.siteLinkLength >= 18 && isOnlyLinks) || line.isAdvertisementLabel || line.isPointer || isDate
    }

    /// Appeals to the reader, and headings whose lists have been removed, at the end.
    private func removeEndMatter() {
        let lines = article.outermost { node in
            let measure = survey[node]
            return ["blockquote", "pre", "img", "iframe"].contains(node.name)
                || (node.isBlock && !measure.hasBlocks && measure.length > 0)
        }
        guard lines.count > 3 else { return }
        var unwanted: Set<ObjectIdentifier> = []
        var isAtEnd = true
        for line in lines.suffix(6).reversed() {
            let isLoneHeading = isAtEnd && isHeading(line)
            if isLoneHeading || isAppeal(line) { unwanted.insert(ObjectIdentifier(line)) } else { isAtEnd = false }
        }
        article.removeElements { unwanted.contains(ObjectIdentifier($0)) }
    }

    /// Whether it is a heading, or a label such as "Share:" that works as one.
    private func isHeading(_ node: HTMLNode) -> Bool {
        if HTMLVocabulary.headingLevel(node.name) != nil { return true }
        guard 1..<60 ~= survey[node].length, !survey[node].isAuthored, survey[node].images == 0 else { return false }
        let text = line(of: node)
        return text.hasSuffix(":") || ["comments", "kommentare", "comentarios"].contains(text.lowercased())
    }

    /// An article may well speak of a newsletter, but a site's own line has a link or is set apart.
    private func isAppeal(_ node: HTMLNode) -> Bool {
        let measure = survey[node]
        guard 1..<300 ~= measure.length, !measure.isAuthored else { return false }
        let emphasis = node.first {
            ["em", "i", "strong", "b"].contains($0.name) && survey[$0].length * 2 > measure.length
        }
        return (measure.linkLength > 0 || emphasis != nil) && SiteLine(line(of: node)).isAppeal
    }

    private func line(of node: HTMLNode) -> String { HTMLText.line(node.innerText) }
}
