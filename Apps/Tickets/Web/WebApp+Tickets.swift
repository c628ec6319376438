import TandemScreens
import TandemWeb
import TicketsEngine

extension WebApp {
    /// Tickets in a browser.
    public static func tickets(_ engine: Tickets) -> WebApp {
        WebApp(
            engine, title: "Tickets", icon: .ticket, styleSheet: PackageResources.tickets_css,
            views: [
                ScreenView(signIn), ScreenView(width: .column, placeholder: "Choose a ticket", ticketList),
                ScreenView(ticketThread), ScreenView(editor), ScreenView(waiting),
            ])
    }
}

extension Icon {
    static let ticket = Icon(path: "M4 6h16v4a2 2 0 0 0 0 4v4H4v-4a2 2 0 0 0 0-4zM14 6v12")
    static let pencil = Icon(path: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5")
    static let bin = Icon(path: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13")
    static let leave = Icon(path: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4")
}

extension HTML {
    static func badge(_ note: SyncNote?) -> HTML? {
        note.map { #"<span class="sync \#($0.needsUser ? "stopped" : nil)">\#($0.label)</span>"# }
    }

    static func error(_ text: String?) -> HTML? { text.map { #"<p class="error" role="alert">\#($0)</p>"# } }
}
