/// The summary that many sites put between the headline and the text, outside the element that holds the text.
enum Standfirst {
    static func find(in root: HTMLNode, before body: HTMLNode, metadata: PageMetadata, survey: PageSurvey) -> [HTMLNode]
    {
        guard let headline = metadata.headline.map({ survey[$0] }), headline.length > 0 else { return [] }
        let start = survey[body].start
        guard headline.end <= start, start - headline.end < 2500 else { return [] }
        let opening = HTMLText.line(String(body.innerText.prefix(3000)))
        let summary = metadata.summary.map { String($0.prefix(40)) }
        let found = root.outermost { node in
            let measure = survey[node]
            guard node.isBlock, measure.start >= headline.end, measure.end <= start, 60...900 ~= measure.length,
                measure.linkShare < 0.3
            else { return false }
            let isSummary = !measure.hasBlocks && summary.map(HTMLText.line(node.innerText).hasPrefix) == true
            return isSummary || (survey.naming(of: node).contains(.standfirst) && measure.images == 0)
        }
        return found.prefix(2).filter { !opening.contains(HTMLText.line($0.innerText).prefix(60)) }
    }
}
