import TandemScreens

/// Lays out a stack: panes side by side, a dialog over them from the first modal entry on, and the tab bar.
///
/// Every entry stays in the page, so that it keeps its scroll position. The style sheet hides those that do not fit.
@MainActor
struct Frame {
    private let app: WebApp
    private let navigation: Navigation
    private let columns: [Pane]
    private let dialogs: [Pane]

    init(app: WebApp, navigation: Navigation, panes: [Pane]) {
        self.app = app
        self.navigation = navigation
        columns = Array(panes.prefix { $0.entry.presentation == .push })
        dialogs = Array(panes.dropFirst(columns.count))
    }

    /// The panes that the widest layout shows.
    var shown: [Pane] { columns.suffix(3) + dialogs.suffix(1) }

    var title: String {
        let own = shown.last?.title ?? ""
        return own.isEmpty || own == app.title ? app.title : "\(own) – \(app.title)"
    }

    var html: HTML {
        let covered = Attributes.flag("inert", !dialogs.isEmpty)
        let placeholder = columns.last?.view?.placeholder.map { text -> HTML in
            #"<div class="placeholder" data-key="placeholder">\#(app.icon)<p>\#(text)</p></div>"#
        }
        let dialog: HTML = """
            <div class="backdrop" data-key="dialog" role="dialog" aria-modal="true" \
            aria-label="\(dialogs.last?.title)">\(sections(dialogs))</div>
            """
        return """
            <main class="panes" data-key="panes" \(covered)>\(sections(columns))\(placeholder)</main>\
            \(navigation.tabs.count > 1 ? tabBar(covered) : nil)\(dialogs.isEmpty ? nil : dialog)
            """
    }

    private func sections(_ panes: [Pane]) -> [HTML] {
        panes.enumerated().map { index, pane in
            """
            <section class="pane \(pane.view?.width.rawValue)" data-key="\(pane.id)" data-entry="\(pane.id)" \
            data-from-end="\(min(3, panes.count - 1 - index))" aria-label="\(pane.title)" tabindex="-1" \
            \(.flag("data-unchanged", pane.unsent == nil))>\(pane.unsent)</section>
            """
        }
    }

    private func tabBar(_ covered: Attributes) -> HTML {
        let buttons = navigation.tabs.enumerated().map { index, tab -> HTML in
            """
            <button data-tab="\(index)" \(.current(index == navigation.selectedTab))>\
            \(Icon(symbol: tab.symbol))<span>\(tab.title)</span></button>
            """
        }
        return #"<nav class="tab-bar" data-key="tabs" aria-label="Sections" \#(covered)>\#(buttons)</nav>"#
    }
}
