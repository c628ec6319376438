/// Takes a page's navigation, controls, comments and hidden parts away, before the article is looked for.
struct FurnitureRemover {
    private static let tags: Set = ["nav", "aside", "footer", "button", "dialog", "menu", "fieldset", "textarea"]
    private static let roles: Set = [
        "navigation", "complementary", "contentinfo", "menu", "menubar", "dialog", "alertdialog", "alert", "search",
    ]

    let survey: PageSurvey
    /// The headline and the elements around it.
    let spared: Set<ObjectIdentifier>

    /// Names mislead, as in `<div class="sidebar-layout">`, so an element that holds most of the prose is spared.
    func remove(from root: HTMLNode) {
        let discussions = root.outermost { isDiscussion($0) }
        let total = survey[root].prose - discussions.map { survey[$0].prose }.reduce(0, +)
        let misnamed = MisnamedParts(among: [root], prose: total, survey: survey)
        root.removeElements(sparingInsideOf: { $0.name == "pre" || $0.name == "math" }) { node in
            guard !spared.contains(ObjectIdentifier(node)) else {
                node.isHidden = false
                return false
            }
            let measure = survey[node]
            if isDiscussion(node), total > 400 { return true }
            let isNamed = node.isBlock && isNamedAsFurniture(node) && !misnamed.contains(node)
            guard isCertain(node) || isNamed || isDiscussion(node) else { return false }
            guard measure.prose * 2 > total, measure.prose >= 400 else { return true }
            // If hidden, it is an article that a script would reveal.
            node.isHidden = false
            return false
        }
    }

    private func isDiscussion(_ node: HTMLNode) -> Bool {
        guard node.isBlock, HTMLVocabulary.headingLevel(node.name) == nil,
            survey.naming(of: node).contains(.discussion),
            !spared.contains(ObjectIdentifier(node))
        else { return false }
        return node.first { $0.name == "h1" || $0.name == "main" || $0.attributes["itemprop"] == "articleBody" } == nil
    }

    private func isCertain(_ node: HTMLNode) -> Bool {
        if node.name == "svg" { return survey[node].length == 0 && Drawing(node)?.isSmall != false }
        if node.name == "input" { return node.attributes["disabled"] == nil }
        if node.isHidden || Self.roles.contains(node.attributes["role"] ?? "") { return true }
        if Self.tags.contains(node.name) {
            let isButtonAroundPicture = node.name == "button" && survey[node].images > 0
            return !isButtonAroundPicture && !survey.naming(of: node).contains(.footnotes)
        }
        return node.attributes["aria-hidden"] == "true" && survey[node].images == 0
    }

    private func isNamedAsFurniture(_ node: HTMLNode) -> Bool {
        guard !["thead", "tr", "th"].contains(node.name), HTMLVocabulary.headingLevel(node.name) == nil else {
            return false
        }
        return survey.naming(of: node).isFurniture && node.first { $0.name == "pre" || $0.name == "main" } == nil
    }
}
