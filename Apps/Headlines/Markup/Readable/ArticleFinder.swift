/// Finds the element that holds a page's article: the one nearest to the most prose, less what is mostly links.
struct ArticleFinder {
    private final class Candidate {
        let node: HTMLNode
        let parent: Candidate?
        var prose = 0.0
        var score = 0.0

        init(_ node: HTMLNode, parent: Candidate?) {
            self.node = node
            self.parent = parent
        }

        var ancestors: some Sequence<Candidate> { sequence(first: self, next: \.parent).dropFirst() }
    }

    /// The share of a paragraph's worth that goes to its container, that container's parent, and so on.
    private static let shares = [1, 0.5, 0.17, 0.11, 0.08]

    private let measures: TextMeasures
    private var candidates: [Candidate] = []

    /// The nodes of the article, cleaned. It changes the tree.
    static func article(in root: HTMLNode, title: String?) -> [HTMLNode] {
        removeFurniture(from: root)
        var finder = ArticleFinder(measures: TextMeasures(root))
        finder.score(root, parent: nil)
        let article = HTMLNode(name: "div")
        article.children = finder.bestNodes() ?? [root]
        ArticleCleaner(measures: finder.measures, article: article, title: title).clean()
        return article.children
    }

    private init(measures: TextMeasures) { self.measures = measures }

    /// Names mislead, as in `<div class="sidebar-layout">`, so an element that holds most of the prose is spared.
    private static func removeFurniture(from root: HTMLNode) {
        let measures = TextMeasures(root)
        func prose(_ node: HTMLNode) -> Int { measures[node].length - measures[node].linkLength }
        func holdsArticle(_ node: HTMLNode) -> Bool {
            node.first { $0.name == "h1" || $0.name == "main" || $0.attributes["itemprop"] == "articleBody" } != nil
        }
        let discussions = root.outermost { PageFurniture.isDiscussion($0) && !holdsArticle($0) }
        let total = prose(root) - discussions.map(prose).reduce(0, +)
        root.removeElements { node in
            guard PageFurniture.isCertain(node) || (node.isBlock && PageFurniture.isLikely(node)) else { return false }
            if PageFurniture.isDiscussion(node), !holdsArticle(node), total > 400 { return true }
            if prose(node) * 2 <= total || prose(node) < 400 { return true }
            // If hidden, it is an article that a script would reveal.
            node.isHidden = false
            return false
        }
    }

    private mutating func score(_ node: HTMLNode, parent: Candidate?) {
        let candidate = Candidate(node, parent: parent)
        var loose = TextMeasures.Measure()
        var hasBlocks = false
        for child in node.children {
            if child.isBlock || child.first(where: \.isBlock) != nil {
                hasBlocks = true
                score(child, parent: candidate)
            } else if child.name == "br" {
                hasBlocks = hasBlocks || node.name != "p"
                credit(loose, to: node.name == "p" ? parent : candidate)
                loose = TextMeasures.Measure()
            } else {
                loose.add(measures[child])
            }
        }
        if hasBlocks || !["li", "dt", "figcaption", "h1"].contains(node.name) {
            credit(loose, to: hasBlocks ? candidate : parent)
        }
        guard candidate.prose > 0 else { return }
        let isList = ["ul", "ol", "li", "dl", "dd", "form"].contains(node.name)
        let kindBonus: Double = if isList { -3 } else if node.name == "article" { 8 } else { 3 }
        let bonus = 20 * PageFurniture.hint(node) + kindBonus
        candidate.score = (candidate.prose + min(bonus, candidate.prose * 2)) * (1 - measures[node].linkShare)
        candidates.append(candidate)
    }

    private func credit(_ paragraph: TextMeasures.Measure, to container: Candidate?) {
        guard paragraph.length >= 22, let container else { return }
        let worth = 2 + Double(min(paragraph.pauses, 12)) + min(Double(paragraph.length) / 85, 4)
        for (candidate, share) in zip(sequence(first: container, next: \.parent), Self.shares) {
            candidate.prose += worth * share * (1 - paragraph.linkShare)
        }
    }

    private func bestNodes() -> [HTMLNode]? {
        guard var best = candidates.max(by: { $0.score < $1.score }) else { return nil }
        let top = best.score
        best = container(ofPartsLike: best) ?? best
        while let parent = best.parent, measures[parent.node].length == measures[best.node].length { best = parent }
        guard let parent = best.parent else { return [best.node] }

        let strong = Set(
            candidates.filter { $0.parent === parent && $0.score >= max(10, top / 5) }.map { ObjectIdentifier($0.node) }
        )
        return parent.node.children.filter { sibling in
            let measure = measures[sibling]
            return sibling === best.node || strong.contains(ObjectIdentifier(sibling))
                || (sibling.name == "p" && measure.length > 70 && measure.linkShare < 0.25)
        }
    }

    /// Sites split an article into like-named parts, with advertisements between. This finds what holds them all.
    private func container(ofPartsLike best: Candidate) -> Candidate? {
        let lineage = Set(best.ancestors.map(ObjectIdentifier.init))
        let name = best.node.attributes["class"]
        let parts = candidates.filter { other in
            let isAlike = name != nil && other.node.name == best.node.name && other.node.attributes["class"] == name
            return other !== best && other.score >= best.score * (isAlike ? 0.1 : 0.75)
                && !lineage.contains(ObjectIdentifier(other)) && !other.ancestors.contains { $0 === best }
        }
        let holders = Set(parts.compactMap { $0.ancestors.map(ObjectIdentifier.init).first(where: lineage.contains) })
        // Wrappers that add no text are no distance at all. Beyond the enclosing article lie other stories.
        var reach: [Candidate] = []
        var steps = 0
        for ancestor in best.ancestors where (reach.last ?? best).node.name != "article" {
            if measures[ancestor.node].length > measures[(reach.last ?? best).node].length { steps += 1 }
            if steps <= 3 { reach.append(ancestor) }
        }
        return reach.last { $0.parent != nil && holders.contains(ObjectIdentifier($0)) }
    }
}
