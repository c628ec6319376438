/// Removes what sites put inside an article that is not part of it: lists of links, share bars and its own title.
struct ArticleCleaner {
    let measures: TextMeasures
    let article: HTMLNode
    let title: String?

    func clean() {
        let total = article.children.map { measures[$0].length }.reduce(0, +)
        article.removeElements { measures[$0].length * 2 < total && isClutter($0) }
        let heading = article.first { ["h1", "h2"].contains($0.name) && HTMLText.line($0.innerText) == title }
        article.removeElements { $0 === heading }
    }

    private func isClutter(_ node: HTMLNode) -> Bool {
        let measure = measures[node]
        if node.name == "form" { return true }
        if !node.isBlock || node.name == "p" {
            return node.name != "a" && measure.length < 200 && isNamedAsClutter(node)
        }
        guard ["div", "section", "ul", "header", "table"].contains(node.name),
            node.first(where: { $0.name == "pre" || $0.name == "th" || $0.name == "blockquote" }) == nil
        else { return false }
        let hint = PageFurniture.hint(node)
        if hint < 0 { return measure.pauses < 10 && !(measure.images > 0 && measure.length == 0) }
        guard measure.pauses < 10 else { return measure.linkShare > 0.7 }
        if node.name == "ul" { return measure.linkShare > 0.75 }
        return measure.linkShare > (hint > 0 ? 0.5 : 0.33)
    }

    /// Highlighted code has spans named `comment` and `meta`, so only the strongest names count against a span.
    private func isNamedAsClutter(_ node: HTMLNode) -> Bool {
        PageFurniture.isLikely(node) && !PageFurniture.isDiscussion(node)
    }
}
