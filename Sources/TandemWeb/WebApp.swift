import TandemEssentials
import TandemScreens

/// An engine and its views, ready to be served to a browser by ``TandemTerminal/Command/serve(dataFolder:_:)``.
///
///     WebApp(engine, title: "Counter", views: [ScreenView(counter)])
///
///     func counter(_ state: Counter.State, _ page: Page<Counter>) -> HTML {
///         "\(page.bar("Counter")) <button \(page.onClick(.tappedPlus))>\(state.count)</button>"
///     }
@MainActor
public struct WebApp {
    /// If set, receives a line for each Intent and each change of State, with secrets left out.
    public var log: Log?
    /// If set, the installed app takes what the user shares, by opening this link with `title`, `text` and `url`.
    public var shareLink: Link?

    let title: String
    let icon: Icon
    let styleSheet: [UInt8]
    let views: [ScreenView]
    let keepingEngine: (any KeepingEngine)?
    let makeNavigation: (Log?) -> Navigation
    let file: @Sendable (Picture) async throws -> URL
    let shutDown: @Sendable () async -> Void

    /// Describes an app.
    ///
    /// - Parameters:
    ///   - engine: Makes a coordinator for each browser tab, and supplies pictures. If it is a `KeepingEngine`, a
    ///     browser can keep its screens.
    ///   - title: The app's name.
    ///   - icon: Marks the browser tab, the installed app and empty panes.
    ///   - styleSheet: CSS that follows the base style, such as a resource declared with `.embedInCode`.
    ///   - views: One for each screen.
    public init(
        _ engine: some AppEngine, title: String, icon: Icon = .list, styleSheet: [UInt8] = [], views: [ScreenView]
    ) {
        self.title = title
        self.icon = icon
        self.styleSheet = styleSheet
        self.views = views
        keepingEngine = engine as? any KeepingEngine
        makeNavigation = { Navigation(engine, log: $0) }
        file = { try await engine.file(for: $0) }
        shutDown = { await engine.shutDown() }
    }
}
