/// A line drawing in the colour of the text around it.
public struct Icon: Sendable {
    private let path: String

    /// Creates an icon from SVG path data on a grid of 24 by 24.
    public init(path: String) { self.path = path }

    /// A chevron that points back.
    public static let back = Icon(path: "M15 5l-7 7 7 7")
    /// A cross.
    public static let close = Icon(path: "M6 6l12 12M18 6L6 18")
    /// Three lines.
    public static let list = Icon(path: "M4 7h16M4 12h16M4 17h10")
    /// A head and shoulders.
    public static let person = Icon(path: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c.8-3.4 3.7-5 7.5-5s6.7 1.6 7.5 5")
    /// A plus sign.
    public static let plus = Icon(path: "M12 5v14M5 12h14")
    /// An arrow that turns.
    public static let refresh = Icon(path: "M19.5 13a7.6 7.6 0 1 1-2.1-6.3L20 9.2M20 4v5.2h-5.2")
    /// A magnifying glass.
    public static let search = Icon(path: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.3 15.3L20 20")
    /// Two sliders.
    public static let settings = Icon(
        path: "M4 8h9M18 8h2M4 16h2M11 16h9M13 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
            + "M6 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0")
    /// A star, which is filled on a toggle that is on.
    public static let star = Icon(path: "M12 3.5l2.7 5.6 6 .8-4.4 4.3 1.1 6-5.4-2.9-5.4 2.9 1.1-6L3.3 9.9l6-.8z")
    /// An exclamation mark in a triangle.
    public static let warning = Icon(path: "M12 4l9 15.5H3zM12 10v4M12 16.8v.1")

    /// The icon for a tab's symbol.
    init(symbol: String) {
        self =
            ["people": .person, "plus": .plus, "search": .search, "settings": .settings, "star": .star][symbol] ?? .list
    }

    var html: HTML { #"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="\#(path)"/></svg>"# }

    static let background = "#26242b"

    /// A whole SVG file, for a browser tab.
    var badge: HTML { file(margin: 3, cornerRadius: 7) }

    /// A whole SVG file that a home screen may cut to any shape.
    var tile: HTML { file(margin: 8, cornerRadius: 0) }

    private func file(margin: Int, cornerRadius: Int) -> HTML {
        let side = 24 + 2 * margin
        return """
            <svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" \
            viewBox="\(-margin) \(-margin) \(side) \(side)"><rect x="\(-margin)" y="\(-margin)" width="\(side)" \
            height="\(side)" rx="\(cornerRadius)" fill="\(Self.background)"/><path d="\(path)" fill="none" \
            stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>
            """
    }
}
