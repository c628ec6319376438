import KittensEngine
import TandemScreens
import TandemWeb

extension WebApp {
    /// Kittens in a browser.
    public static func kittens(_ engine: Kittens) -> WebApp {
        WebApp(
            engine, title: "Kittens", icon: cat, styleSheet: PackageResources.kittens_css, views: [ScreenView(gallery)])
    }
}

private let cat = Icon(path: "M4 4l5 3h6l5-3v9c0 4.5-3.6 7-8 7s-8-2.5-8-7zM9 12.5v.5M15 12.5v.5M11 16h2")

@MainActor
private func gallery(_ state: KittensScreen.State, _ page: Page<KittensScreen>) -> HTML {
    let refresh = page.button(.refresh, "Refresh", .list(.refresh), key: "r", isBusy: state.list.refresh == .loading)
    let list = page.list(state.list, send: { .list($0) }, empty: .empty(cat, state.emptyText))
    return "\(page.bar(state.title, actions: [refresh, .deviceButton]))\(list)"
}
