import TandemEssentials
import TandemScreens

extension Page {
    /// The bar at the top of a pane, with Back or Close where one is needed. `title` also names the browser tab.
    public func bar(_ title: String, subtitle: HTML? = nil, actions: [HTML?] = []) -> HTML {
        canvas.title = title
        let (label, icon) = canvas.isModal ? ("Close", Icon.close) : ("Back", Icon.back)
        let leave: HTML = #"<button class="icon-button leave" data-close aria-label="\#(label)">\#(icon)</button>"#
        let titles: HTML = """
            <div class="bar-title"><h1 dir="auto">\(title)</h1>\(subtitle.map { "<p>\($0)</p>" as HTML })</div>
            """
        return """
            <header class="bar" data-key="bar">\(canvas.isRoot ? nil : leave)\(HTML.part("title", titles))\
            \(actions.compactMap { $0 })</header>
            """
    }

    /// A button that shows only an icon. `label` is its tooltip, and its name for screen readers and for `?`.
    ///
    /// `isOn` makes it a toggle, and `isBusy` turns the icon.
    public func button(
        _ icon: Icon, _ label: String, _ intent: S.Intent, key: Character? = nil, isOn: Bool? = nil,
        isBusy: Bool = false
    ) -> HTML {
        """
        <button class="icon-button" aria-label="\(label)" title="\(label)" \(onClick(intent)) \(.pressed(isOn)) \
        \(.shortcut(key, label)) \(.flag("data-busy", isBusy))>\
        \(icon)</button>
        """
    }

    /// A button that shows its title. A prominent one is filled with the accent colour.
    public func button(_ title: String, _ intent: S.Intent, isProminent: Bool = false) -> HTML {
        let style = isProminent ? "button prominent" : "button"
        return #"<button type="button" class="\#(style)" \#(onClick(intent))>\#(title)</button>"#
    }

    /// A field that sends an Intent at each keystroke, and which `/` focuses, as does opening it if `takesFocus`.
    public func searchField(
        _ label: String, text: String, takesFocus: Bool = false, _ intent: @escaping (String) -> S.Intent
    ) -> HTML {
        """
        <label class="search" data-key="search">\(Icon.search)<input type="search" value="\(text)" \
        placeholder="\(label)" aria-label="\(label)" spellcheck="false" \
        \(onInput("search", intent)) \(.shortcut("/", "Search")) \(.flag("autofocus", takesFocus))></label>
        """
    }

    /// A labelled text field with its error. It sends an Intent at each keystroke, and always shows the State's text.
    ///
    /// `label` must be unique in the view. With more `lines` than one, it is a `textarea`.
    public func field(
        _ label: String, _ field: FormField, lines: Int = 1, takesFocus: Bool = false,
        _ intent: @escaping (String) -> S.Intent
    ) -> HTML {
        let attributes: HTML = """
            \(onInput("field " + label, intent)) data-follows dir="auto" \(.flag("autofocus", takesFocus)) \
            \(.flag(#"aria-invalid="true""#, field.error != nil))
            """
        // A browser drops the first line break in a textarea, so that one must not be the text's own.
        let control: HTML =
            lines > 1
            ? #"<textarea rows="\#(lines)" \#(attributes)>\#n\#(field.text)</textarea>"#
            : #"<input value="\#(field.text)" \#(attributes)>"#
        let error = field.error.map { #"<span class="error" role="alert">\#($0)</span>"# as HTML }
        return #"<label class="field" data-key="\#(label)">\#(label)\#(control)\#(error)</label>"#
    }
}

extension HTML {
    /// A time in the reader's own zone: short and relative, such as "5 min ago", or in full.
    public static func time(_ date: Date, isRelative: Bool = true) -> HTML {
        #"<time datetime="\#(date.formatted(.iso8601))" \#(.flag("data-relative", isRelative))></time>"#
    }

    /// Text with its highlights.
    public static func runs(_ runs: [TextRun]) -> HTML {
        "\(runs.map { run -> HTML in run.isHighlighted ? "<mark>\(run.text)</mark>" : "\(run.text)" })"
    }

    /// A strip under the bar that says how things stand, with a button if something can be done.
    public static func banner(_ icon: Icon, _ text: HTML, action: HTML? = nil) -> HTML {
        #"<div class="banner" role="status">\#(icon)<p>\#(text)</p>\#(action)</div>"#
    }

    /// What fills a pane that has nothing to show: why that is, and what to do next.
    public static func empty(_ icon: Icon, _ title: String, _ advice: String = "", action: HTML? = nil) -> HTML {
        #"<div class="empty">\#(icon)<h2>\#(title)</h2><p>\#(advice)</p>\#(action)</div>"#
    }
}
