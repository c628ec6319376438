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

    /// Makes a click on the element save `text` as a file.
    public static func download(_ text: String, named name: String) -> Attributes {
        Attributes(#"data-download="\#(name)" data-text="\#(text)""#)
    }
}
