extension Block {
    var text: String {
        switch self {
        case .heading(_, let spans), .paragraph(let spans), .image(_, _, let spans): spans.text
        case .list(_, _, let items): items.flatMap(\.blocks).text(separator: "\n")
        case .quote(let blocks): blocks.text(separator: "\n\n")
        case .code(let text): text
        case .table(let rows): rows.map { $0.cells.map(\.spans.text).joined(separator: "\t") }.joined(separator: "\n")
        case .media, .rule: ""
        }
    }

    var images: [String] {
        switch self {
        case .image(let url, _, _): [url]
        case .list(_, _, let items): items.flatMap(\.blocks).flatMap(\.images)
        case .quote(let blocks): blocks.flatMap(\.images)
        default: []
        }
    }

    var recordings: [String] {
        switch self {
        case .media(_, let url, _): [url]
        case .list(_, _, let items): items.flatMap(\.blocks).flatMap(\.recordings)
        case .quote(let blocks): blocks.flatMap(\.recordings)
        default: []
        }
    }

    /// The block's text as one styled line, for places that cannot hold blocks.
    var spans: [Span] {
        switch self {
        case .heading(_, let spans), .paragraph(let spans), .image(_, _, let spans): spans
        case .list(_, _, let items): items.flatMap(\.blocks).spans
        case .quote(let blocks): blocks.spans
        case .code, .table: [Span(text: text)]
        case .media, .rule: []
        }
    }
}

extension [Block] {
    func text(separator: String) -> String { map(\.text).filter { !$0.isEmpty }.joined(separator: separator) }

    var spans: [Span] { [Span](map(\.spans).filter { !$0.isEmpty }.joined(separator: [Span(text: "\n")])) }
}

extension [Span] {
    var text: String { map(\.text).joined() }
}
