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
    /// A line through or under the text, or a colour behind it.
    public var decoration: Decoration?
    /// Whether it stands above or below the line, as an exponent or an index does.
    public var baseline: Baseline?
    /// The direction of the paragraph that it is in, if the author gave one.
    public var direction: TextDirection?
    /// How it is set apart from the direction of the text around it.
    public var isolation: Isolation?
    /// Its language, such as `ar` or `pt-BR`, if the author gave one.
    public var language: String?
    /// The address of a small picture to show in the line, in place of the text, which describes it and may be empty.
    public var picture: String?
    /// What to show when it is chosen: the footnote that it marks, or what it is an abbreviation of.
    public var note: [Span]?

    package init(text: String, isBold: Bool = false, isItalic: Bool = false, isCode: Bool = false, link: String? = nil)
    {
        self.text = text
        self.isBold = isBold
        self.isItalic = isItalic
        self.isCode = isCode
        self.link = link
    }

    /// The same style with another text.
    package func with(text: String) -> Span {
        var span = self
        span.text = text
        return span
    }
}

/// What is drawn on a run of text.
public enum Decoration: String, Codable, Equatable, Sendable {
    /// It has been deleted, or no longer holds.
    case struck
    /// It has been inserted, or is underlined.
    case underlined
    /// It is marked, as with a highlighter.
    case highlighted
}

/// Where a run of text stands, if not on the line.
public enum Baseline: String, Codable, Equatable, Sendable {
    /// Above it.
    case raised
    /// Below it.
    case lowered
}

/// Which way a paragraph runs. The raw value is HTML's.
public enum TextDirection: String, Codable, Equatable, Sendable {
    /// As English does.
    case leftToRight = "ltr"
    /// As Arabic does.
    case rightToLeft = "rtl"
}

/// Which way a run of text goes that does not follow its paragraph.
public enum Isolation: String, Codable, Equatable, Sendable {
    /// As its first letter does.
    case automatic
    /// From the left.
    case leftToRight
    /// From the right.
    case rightToLeft
    /// Each letter from the left, whatever its script.
    case forcedLeftToRight
    /// Each letter from the right, whatever its script.
    case forcedRightToLeft
}
