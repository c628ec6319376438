/// Like elements that are named as something else, and between them hold most of the text, as `<div class="widget">`
/// does on a page that a site builder made.
struct MisnamedParts {
    private let kinds: Set<String>

    /// `prose` is how much text they would have to hold the most of.
    init(among nodes: [HTMLNode], prose: Int, survey: PageSurvey) {
        var tallies: [String: (prose: Int, end: Int)] = [:]
        func count(_ node: HTMLNode) {
            let measure = survey[node]
            guard measure.prose > 0, !survey.naming(of: node).contains(.discussion) else { return }
            if node.isBlock, !survey.naming(of: node).isDisjoint(with: [.furniture, .aside]) {
                let kind = Self.kind(of: node)
                let tally = tallies[kind] ?? (0, 0)
                let isInsideItsLike = measure.start < tally.end
                if !isInsideItsLike { tallies[kind] = (tally.prose + measure.prose, measure.end) }
            }
            for child in node.children where !child.isText { count(child) }
        }
        nodes.forEach(count)
        kinds = Set(tallies.filter { $0.value.prose * 2 > prose && $0.value.prose >= 400 }.keys)
    }

    func contains(_ node: HTMLNode) -> Bool { !kinds.isEmpty && kinds.contains(Self.kind(of: node)) }

    private static func kind(of node: HTMLNode) -> String {
        "\(node.name) \(node.kindName.map(String.init) ?? node.attributes["id"] ?? "")"
    }
}
