/// Finds the element that holds a page's article: the one nearest to the most prose, and to the headline.
struct ArticleFinder {
    private final class Candidate {
        let node: HTMLNode
        let parent: Candidate?
        var prose = 0.0
        /// How much it is like an article.
        var worth = 0.0
        /// Its worth, less for being far from the headline.
        var score = 0.0

        init(_ node: HTMLNode, parent: Candidate?) {
            self.node = node
            self.parent = parent
        }

        var ancestors: some Sequence<Candidate> { sequence(first: self, next: \.parent).dropFirst() }
    }

    /// The share of a paragraph's worth that goes to its container, that container's parent, and so on.
    private static let shares = [1, 0.5, 0.17, 0.11, 0.08]

    private let survey: PageSurvey
    private let headline: PageSurvey.Measure?
    /// The `article` element around the headline, if it has some text of its own.
    private let headlineStory: HTMLNode?
    /// The `article` or `main` element around the headline, however little it has.
    private let headlineFrame: HTMLNode?
    private var candidates: [Candidate] = []

    /// The article, cleaned. It changes the tree.
    static func article(in root: HTMLNode, metadata: PageMetadata) -> (article: HTMLNode, isDeclared: Bool) {
        let survey = PageSurvey(root, site: metadata.site)
        let headlinePath = metadata.headline.flatMap(root.path(to:)) ?? []
        FurnitureRemover(survey: survey, spared: Set(headlinePath.map(ObjectIdentifier.init))).remove(from: root)
        root.wrapLooseText()
        survey.update(root)
        var finder = ArticleFinder(survey: survey, headlinePath: headlinePath)
        finder.score(root, parent: nil)
        let article = HTMLNode(name: "div")
        article.children = finder.bestNodes() ?? [root]
        let path = root.path(to: article.children[0]) ?? []
        for outer in path.dropLast().reversed() { article.takeWriting(from: outer.attributes) }
        let isDeclared = (path + article.children).contains {
            $0.name == "article" || $0.name == "main" || survey.naming(of: $0).contains(.article)
        }
        let standfirst = Standfirst.find(in: root, before: article.children[0], metadata: metadata, survey: survey)
        ArticleCleaner(survey: survey, article: article, metadata: metadata).clean()
        article.children.insert(contentsOf: standfirst, at: 0)
        return (article, isDeclared)
    }

    private init(survey: PageSurvey, headlinePath: [HTMLNode]) {
        self.survey = survey
        headline = headlinePath.last.map { survey[$0] }
        headlineStory = headlinePath.last { $0.name == "article" }.flatMap { survey[$0].prose > 400 ? $0 : nil }
        headlineFrame = headlinePath.last {
            $0.name == "article" || $0.name == "main" || $0.attributes["role"] == "main"
        }
    }

    private mutating func score(_ node: HTMLNode, parent: Candidate?) {
        let candidate = Candidate(node, parent: parent)
        var loose = PageSurvey.Measure()
        var hasBlocks = false
        for child in node.children {
            if child.isBlock || survey[child].hasBlocks {
                hasBlocks = true
                score(child, parent: candidate)
            } else if child.name == "br" {
                hasBlocks = hasBlocks || node.name != "p"
                credit(loose, to: node.name == "p" ? parent : candidate)
                loose = PageSurvey.Measure()
            } else {
                loose.add(survey[child])
            }
        }
        if hasBlocks || !["li", "dt", "figcaption", "h1"].contains(node.name) {
            credit(loose, to: hasBlocks ? candidate : parent)
        }
        guard candidate.prose > 0 else { return }
        let isList = ["ul", "ol", "li", "dl", "dd", "form"].contains(node.name)
        let kindBonus: Double = if isList { -3 } else if node.name == "article" { 8 } else { 3 }
        let bonus = 20 * survey.naming(of: node).hint + kindBonus
        candidate.worth = (candidate.prose + min(bonus, candidate.prose * 2)) * (1 - survey[node].linkShare)
        candidate.score = candidate.worth * nearnessToHeadline(candidate)
        candidates.append(candidate)
    }

    /// An article follows its headline closely, and is not in another story.
    private func nearnessToHeadline(_ candidate: Candidate) -> Double {
        guard let headline, headline.length > 0 else { return 1 }
        let measure = survey[candidate.node]
        if measure.end <= headline.start { return 0.3 }
        let gap = Double(max(0, measure.start - headline.end))
        let isInOtherStory = headlineStory.map { survey[$0].end <= measure.start } ?? false
        let isOutside = headlineFrame.map { survey[$0].end <= measure.start } ?? false
        return (isInOtherStory ? 0.3 : isOutside ? 0.6 : 1) * max(0.4, 1 / (1 + gap / 3000))
    }

    private func credit(_ paragraph: PageSurvey.Measure, to container: Candidate?) {
        guard paragraph.length >= 8, let container else { return }
        let isSentence = paragraph.length >= 22
        let worth = isSentence ? 2 + Double(min(paragraph.pauses, 12)) + min(Double(paragraph.length) / 85, 4) : 0.3
        for (candidate, share) in zip(sequence(first: container, next: \.parent), Self.shares) {
            candidate.prose += worth * share * (1 - paragraph.linkShare)
            // What holds many stories is a list of them.
            if candidate.node === headlineStory { break }
        }
    }

    private func bestNodes() -> [HTMLNode]? {
        guard var best = candidates.max(by: { $0.score < $1.score }) else { return nil }
        let top = best.worth
        best = widened(container(ofPartsLike: best) ?? best)
        while let parent = best.parent, survey[parent.node].length == survey[best.node].length { best = parent }
        guard let parent = best.parent, best.node !== headlineStory else { return [best.node] }

        let strong = Set(
            candidates.filter { $0.parent === parent && $0.worth >= max(10, top / 5) }.map { ObjectIdentifier($0.node) }
        )
        return parent.node.children.filter { sibling in
            let measure = survey[sibling]
            return sibling === best.node || strong.contains(ObjectIdentifier(sibling))
                || (sibling.name == "p" && measure.length > 70 && measure.linkShare < 0.25)
                || survey.naming(of: sibling).contains(.footnotes) || continues(sibling, best.node)
        }
    }

    /// Whether a neighbour of the best element is made as that is, or as its largest part is.
    private func continues(_ sibling: HTMLNode, _ best: HTMLNode) -> Bool {
        let measure = survey[sibling]
        guard measure.length > 0, measure.linkShare < 0.25 else { return false }
        let part = best.children.max { survey[$0].runningText < survey[$1].runningText }
        let isLikePart = { (node: HTMLNode) in node.kindName != nil && node.kindName == part?.kindName }
        let isLikeBest = sibling.hasClass(of: best) && measure.runningText * 2 > measure.length
        let wrapsOpening = measure.end <= survey[best].start && sibling.children.contains(where: isLikePart)
        return isLikeBest || isLikePart(sibling) || wrapsOpening
    }

    /// A page that is built of sections has no one element with most of its prose. This takes in what lies around the
    /// best, for as long as that adds much running text and little else.
    private func widened(_ best: Candidate) -> Candidate {
        var widest = best
        for ancestor in sequence(first: best, next: \.parent) where ancestor.parent != nil {
            let inner = survey[widest.node]
            let outer = survey[ancestor.node]
            let gain = outer.runningText - inner.runningText
            let rest = outer.length - inner.length - gain
            if gain > inner.runningText, rest < gain * 7 / 10 { widest = ancestor }
            let holdsHeadline = headline.map { outer.start <= $0.start && $0.end <= outer.end } ?? true
            if holdsHeadline && (ancestor.node.name == "article" || ancestor.node.name == "main") { break }
        }
        return widest
    }

    /// Sites split an article into like-named parts, with advertisements between. This finds what holds them all.
    private func container(ofPartsLike best: Candidate) -> Candidate? {
        let lineage = Set(best.ancestors.map(ObjectIdentifier.init))
        let name = best.node.attributes["class"]
        let parts = candidates.filter { other in
            let isAlike = name != nil && other.node.name == best.node.name && other.node.attributes["class"] == name
            return other !== best && other.worth >= best.worth * (isAlike ? 0.1 : 0.75)
                && !lineage.contains(ObjectIdentifier(other)) && !other.ancestors.contains { $0 === best }
        }
        let holders = Set(parts.compactMap { $0.ancestors.map(ObjectIdentifier.init).first(where: lineage.contains) })
        // Wrappers that add no text are no distance at all. Beyond the enclosing article lie other stories.
        var reach: [Candidate] = []
        var steps = 0
        for ancestor in best.ancestors where (reach.last ?? best).node.name != "article" {
            if survey[ancestor.node].length > survey[(reach.last ?? best).node].length { steps += 1 }
            if steps <= 3 { reach.append(ancestor) }
        }
        return reach.last { $0.parent != nil && holders.contains(ObjectIdentifier($0)) }
    }
}

extension HTMLNode {
    /// The first word of its class, which as a rule says what kind of thing it is.
    var kindName: Substring? { attributes["class"]?.split(separator: " ", maxSplits: 1).first }

    fileprivate func hasClass(of other: HTMLNode) -> Bool {
        kindName != nil && attributes["class"] == other.attributes["class"]
    }
}
