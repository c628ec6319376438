/// Attributes for an opening tag, most of them made by a ``Page``: `<button \(page.onClick(.save))>`.
public struct Attributes: Sendable {
    let html: HTML

    init(_ html: HTML) { self.html = html }

    /// No attributes.
    public static let none = Attributes("")

    /// Opens a link in a new tab, which learns nothing of this one.
    public static let external = Attributes(#"target="_blank" rel="noopener noreferrer""#)

    /// An attribute with no value, such as `disabled`, if `isSet`.
    public static func flag(_ name: StaticString, _ isSet: Bool) -> Attributes {
        isSet ? Attributes(HTML(stringLiteral: name)) : .none
    }

    /// Marks the one of several choices that is shown, for the style sheet and for screen readers.
    public static func current(_ isCurrent: Bool) -> Attributes { .flag(#"aria-current="true""#, isCurrent) }

    /// Makes a button a toggle that is on or off, unless `isOn` is nil.
    public static func pressed(_ isOn: Bool?) -> Attributes {
        isOn.map { Attributes(#"aria-pressed="\#(String($0))""#) } ?? .none
    }

    /// Makes `key` click the element, or focus it if it is a field. `?` lists the keys, each with its `summary`.
    ///
    /// Where two panes offer the same key, the later one has it.
    public static func shortcut(_ key: Character?, _ summary: String) -> Attributes {
        key.map { Attributes(#"aria-keyshortcuts="\#(String($0))" data-help="\#(summary)""#) } ?? .none
    }

    /// Makes the space bar page through the last pane, and click the element once that has been read to its end.
    public static let afterLastPage = Attributes("data-space")

    /// Makes a pull down from the top of the pane's scrolling part click the element.
    public static let onPull = Attributes("data-pull")

    /// Makes a swipe to the right, on the row that holds this button, click it. Its `aria-label` shows meanwhile.
    public static let onSwipeRight = Attributes(#"data-swipe="right""#)

    /// The same for a swipe to the left.
    public static let onSwipeLeft = Attributes(#"data-swipe="left""#)

    /// Gives a row a menu of its labelled buttons, on a long press or a right click. The rows of a list have it already.
    public static let rowWithMenu = Attributes("data-row")

    /// Makes the element one stop for Tab, in which the arrow keys go from button to button. Mark those ``arrowStop``.
    public static let arrowKeys = Attributes(#"data-arrows tabindex="0""#)

    /// Takes a button out of Tab's way, inside ``arrowKeys``.
    public static let arrowStop = Attributes(#"tabindex="-1""#)

    /// Opens or closes a `details` element as the State says, where otherwise it stays as the user left it.
    public static func unfolded(_ isOpen: Bool) -> Attributes { Attributes("data-follows \(.flag("open", isOpen))") }

    /// Makes a click on the element copy `text`.
    public static func copy(_ text: String) -> Attributes { Attributes(#"data-copy="\#(text)""#) }

    /// Makes a click on the element share a link or, in a browser that cannot, copy it.
    public static func share(_ link: String) -> Attributes { Attributes(#"data-copy="\#(link)" data-share"#) }

    /// Makes a click on the element save `text` as a file.
    public static func download(_ text: String, named name: String) -> Attributes {
        Attributes(#"data-download="\#(name)" data-text="\#(text)""#)
    }
}
