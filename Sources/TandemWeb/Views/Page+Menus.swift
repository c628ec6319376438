import TandemScreens

extension Page {
    /// A button that opens a menu. `label` must be unique in the view. The keys of its items work while it is closed.
    public func menu(_ icon: Icon, _ label: String, _ items: [HTML?]) -> HTML {
        let id = "menu-\(canvas.id)-\(label.filter(\.isLetter))"
        let list: HTML = #"<div id="\#(id)" class="menu" popover data-arrows>\#(items.compactMap { $0 })</div>"#
        return """
            <button class="icon-button" aria-label="\(label)" title="\(label)" popovertarget="\(id)">\(icon)</button>\
            \(HTML.part(id, list))
            """
    }

    /// One line of a menu. `isOn` gives it a tick.
    public func menuItem(_ title: String, _ intent: S.Intent, key: Character? = nil, isOn: Bool? = nil) -> HTML {
        "<button \(onClick(intent)) \(.shortcut(key, title)) \(.pressed(isOn))>\(title)</button>"
    }

    /// A line for the menu of each row of the view's list, below the row's own labelled buttons. It draws nothing itself.
    public func rowMenuItem(_ title: String, _ intent: @escaping (_ id: ListRow.ID) -> S.Intent) -> HTML {
        "<template \(control("data-row-item", title) { $0["value"].map(intent) })></template>"
    }
}
