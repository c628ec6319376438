import TandemEssentials

/// An article's body as typed blocks, which each shell draws natively. It holds no markup and no control characters.
public struct Document: Codable, Equatable, Sendable {
    /// The blocks, in reading order.
    public var blocks: [Block]
    /// What else is known of some of its pictures and recordings, by address.
    public var files: [String: FileDetails]?

    package init(blocks: [Block]) { self.blocks = blocks }

    /// Reads any HTML, however broken. Relative addresses are resolved against `base`, or dropped without one.
    package init(html: String, base: URL?) {
        self = DocumentBuilder.document(from: HTMLTreeBuilder.tree(from: Array(html.utf8)), base: base)
    }

    /// A document of other blocks, which knows as much of their files.
    package func with(blocks: [Block]) -> Document {
        var document = self
        document.blocks = blocks
        return document
    }

    /// Adds what `other` knows of files that this knows nothing of.
    package mutating func addFiles(of other: Document) {
        files = (files ?? [:]).merging(other.files ?? [:]) { own, _ in own }
    }

    /// The words, with a blank line between blocks.
    package var text: String { blocks.text(separator: "\n\n") }

    /// The address of each picture, once, in reading order.
    package var images: [String] {
        var seen: Set<String> = []
        let posters = recordings.compactMap { files?[$0]?.poster }
        return (blocks.flatMap(\.images) + posters).filter { seen.insert($0).inserted }
    }

    /// Each block that plays.
    package var media: [(kind: MediaKind, url: String, title: String)] {
        blocks.flatMap(\.media).compactMap {
            if case .media(let kind, let url, let title) = $0 { (kind, url, title) } else { nil }
        }
    }

    /// The address of each sound or video.
    package var recordings: [String] { media.map(\.url) }
}

/// What is known of a picture or a recording besides its block.
public struct FileDetails: Codable, Equatable, Sendable {
    /// The page that a picture leads to.
    public var link: String?
    /// The address of a picture to show until a video plays.
    public var poster: String?
    /// A recording's length and size, such as "42 min · 38 MB".
    public var length: String?

    package init() {}
}

/// One part of a document. Lists and quotes nest at most six deep.
public enum Block: Codable, Equatable, Sendable {
    /// A heading, with a level from 1 to 6.
    case heading(level: Int, spans: [Span])
    /// Running text.
    case paragraph(spans: [Span])
    /// A list; `start` is the number of an ordered list's first item.
    case list(isOrdered: Bool, start: Int, items: [ListItem])
    /// A quotation.
    case quote(blocks: [Block])
    /// Text whose line breaks and indentation matter.
    case code(text: String)
    /// A table of data. Rows may differ in length.
    case table(rows: [TableRow])
    /// A picture at an absolute http(s) address, or embedded in a `data:` one. `alt` and `caption` may be empty.
    case image(url: String, alt: String, caption: [Span])
    /// Something that plays, at an absolute http(s) address. `title` may be empty.
    case media(kind: MediaKind, url: String, title: String)
    /// A break between sections.
    case rule
}

/// One item of a list.
public struct ListItem: Codable, Equatable, Sendable {
    /// The item's content, never empty.
    public var blocks: [Block]
    /// What goes before it in place of its number, such as "iv." or "B.".
    public var marker: String?
    /// Set if it is folded away under its first block, as the only item of its list.
    public var fold: Fold?

    package init(blocks: [Block]) { self.blocks = blocks }
}

/// How an item that can be folded starts out.
public enum Fold: String, Codable, Equatable, Sendable {
    /// Only its first block shows.
    case closed
    /// All of it shows.
    case open
}

/// One row of a table.
public struct TableRow: Codable, Equatable, Sendable {
    /// Whether the row names the columns.
    public var isHeader: Bool
    /// The cells, from the leading edge.
    public var cells: [TableCell]

    package init(isHeader: Bool, cells: [TableCell]) {
        self.isHeader = isHeader
        self.cells = cells
    }
}

/// One cell of a table.
public struct TableCell: Codable, Equatable, Sendable {
    /// The cell's text, which may be empty.
    public var spans: [Span]
    /// Set if it is not an ordinary cell of its row.
    public var role: CellRole?
    /// How many columns it takes, if more than one.
    public var columnSpan: Int?
    /// How many rows it takes, if more than one.
    public var rowSpan: Int?

    package init(spans: [Span]) { self.spans = spans }
}

/// What a cell is for.
public enum CellRole: String, Codable, Equatable, Sendable {
    /// It names its row.
    case header
    /// A wider or taller cell takes its place. Under a taller one it repeats the text, for a view that cannot join cells.
    case covered
}

/// What a media link leads to.
public enum MediaKind: String, Codable, Equatable, Sendable {
    /// A sound file.
    case audio
    /// A video file.
    case video
    /// A page that the publisher showed in a frame, such as a video player.
    case embed
}
