import TandemScreens

/// Lays out a stack: panes side by side, a sheet over them from the first modal entry on, and the tab bar.
///
/// Every entry stays in the page, so that it keeps its scroll position. The style sheet hides those that do not fit.
@MainActor
struct Frame {
    private let app: WebApp
    private let navigation: Navigation
    private let columns: [Pane]
    private let sheets: [Pane]

    init(app: WebApp, navigation: Navigation, panes: [Pane]) {
        self.app = app
        self.navigation = navigation
        columns = Array(panes.prefix { $0.entry.presentation == .push })
        sheets = Array(panes.dropFirst(columns.count))
    }

    /// The panes that the widest layout shows.
    var shown: [Pane] { columns.suffix(3) + sheets.suffix(1) }

    var title: String {
        let own = shown.last?.canvas.title ?? ""
        return own.isEmpty || own == app.title ? app.title : "\(own) – \(app.title)"
    }

    /// `contents` has what is to be sent of each pane, by its entry.
    func html(contents: [Entry.ID: HTML]) -> HTML {
        let covered = Attributes.flag("inert", !sheets.isEmpty)
        let placeholder = Self.placeholder(beside: columns.last?.view, icon: app.icon)
        let sheet: HTML = """
            <div class="backdrop" data-key="sheet" role="dialog" aria-modal="true" \
            aria-label="\(sheets.last?.canvas.title)">\(sections(sheets, contents))</div>
            """
        return """
            <main class="panes" data-key="panes" \(covered)>\(sections(columns, contents))\(placeholder)</main>\
            \(navigation.tabs.count > 1 ? Self.tabBar(of: navigation, covered) : nil)\(sheets.isEmpty ? nil : sheet)\(dialog)
            """
    }

    /// The question of the topmost screen that has one.
    private var dialog: HTML? {
        guard let pane = shown.last(where: { $0.entry.hostedStore.dialog != nil }),
            let dialog = pane.entry.hostedStore.dialog
        else { return nil }
        let isSafe = dialog.confirmTitle != nil && !dialog.isDestructive
        let confirm = dialog.confirmTitle.map { title -> HTML in
            """
            <button class="button prominent \(isSafe ? nil : "destructive")" value="confirm" \
            \(.flag("autofocus", isSafe))>\(title)</button>
            """
        }
        return """
            <dialog class="question" role="alertdialog" data-key="\(pane.id) \(dialog.id)" data-entry="\(pane.id)" \
            data-dialog="\(dialog.id)" aria-labelledby="question-title" aria-describedby="question-message">\
            <form method="dialog"><h2 id="question-title" dir="auto">\(dialog.title)</h2>\
            <p id="question-message" dir="auto">\(dialog.message)</p><div class="buttons end">\
            <button class="button" \(.flag("autofocus", !isSafe))>\(dialog.cancelTitle)</button>\(confirm)\
            </div></form></dialog>
            """
    }

    private func sections(_ panes: [Pane], _ contents: [Entry.ID: HTML]) -> [HTML] {
        panes.enumerated().map { index, pane in
            """
            <section class="pane \(pane.view?.width.rawValue)" data-key="\(pane.id)" data-entry="\(pane.id)" \
            data-from-end="\(min(3, panes.count - 1 - index))" aria-label="\(pane.canvas.title)" tabindex="-1" \
            \(.flag("data-unchanged", contents[pane.id] == nil))>\(contents[pane.id])</section>
            """
        }
    }

    private static func placeholder(beside view: ScreenView?, icon: Icon) -> HTML? {
        view?.placeholder.map { #"<div class="placeholder" data-key="placeholder">\#(icon)<p>\#($0)</p></div>"# }
    }

    /// A pane that is drawn ahead, and its placeholder. Browser/kept.js gives it its place in a stack.
    static func keptPane(_ content: HTML, on canvas: Canvas, view: ScreenView, icon: Icon) -> HTML {
        """
        <section class="pane \(view.width.rawValue)" aria-label="\(canvas.title)" tabindex="-1">\(content)</section>\
        \(placeholder(beside: view, icon: icon))
        """
    }

    static func tabBar(of navigation: Navigation, _ covered: Attributes) -> HTML {
        let buttons = navigation.tabs.enumerated().map { index, tab -> HTML in
            """
            <button data-tab="\(index)" \(.current(index == navigation.selectedTab))>\
            \(Icon(symbol: tab.symbol))<span>\(tab.title)</span></button>
            """
        }
        return #"<nav class="tab-bar" data-key="tabs" aria-label="Sections" \#(covered)>\#(buttons)</nav>"#
    }
}
