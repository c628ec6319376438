import Foundation

/// An article's body as typed blocks, which each shell draws natively. It holds no markup and no control characters.
public struct Document: Codable, Equatable, Sendable {
    /// The blocks, in reading order.
    public var blocks: [Block]

    package init(blocks: [Block]) { self.blocks = blocks }

    /// Reads any HTML, however broken. Relative addresses are resolved against `base`, or dropped without one.
    package init(html: String, base: URL?) {
        blocks = DocumentBuilder.blocks(from: HTMLTreeBuilder.tree(from: Array(html.utf8)).children, base: base)
    }

    /// The words, with a blank line between blocks.
    package var text: String { blocks.text(separator: "\n\n") }

    /// The address of each picture, once, in reading order.
    package var images: [String] {
        var seen: Set<String> = []
        return blocks.flatMap(\.images).filter { seen.insert($0).inserted }
    }

    /// The address of each sound or video.
    package var recordings: [String] { blocks.flatMap(\.recordings) }

    /// HTML that gives this document again, with every address absolute.
    package var html: String { blocks.html }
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
    /// A picture at an absolute http(s) address. `alt` and `caption` may be empty.
    case image(url: String, alt: String, caption: [Span])
    /// A link to something that plays, at an absolute http(s) address. `title` may be empty.
    case media(kind: MediaKind, url: String, title: String)
    /// A break between sections.
    case rule
}

/// A run of text in one style.
public struct Span: Codable, Equatable, Sendable {
    /// The text, in which a line break is `\n`.
    public var text: String
    /// Whether the text is strongly emphasized.
    public var isBold: Bool
    /// Whether the text is emphasized.
    public var isItalic: Bool
    /// Whether the text is code, for a fixed-width font.
    public var isCode: Bool
    /// An absolute http(s) or mailto address, less tracking parameters.
    public var link: String?

    package init(text: String, isBold: Bool = false, isItalic: Bool = false, isCode: Bool = false, link: String? = nil)
    {
        self.text = text
        self.isBold = isBold
        self.isItalic = isItalic
        self.isCode = isCode
        self.link = link
    }
}

/// One item of a list.
public struct ListItem: Codable, Equatable, Sendable {
    /// The item's content, never empty.
    public var blocks: [Block]

    package init(blocks: [Block]) { self.blocks = blocks }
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

    package init(spans: [Span]) { self.spans = spans }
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
