import HeadlinesLibrary
import TandemScreens

/// The root coordinator. Its stack is the sidebar, then a timeline or search, then an article, with sheets on top.
@MainActor
public final class HeadlinesCoordinator: RootCoordinator {
    /// The places in Headlines.
    public enum Route: Codable, Hashable, Sendable {
        /// The lists, folders and feeds.
        case sidebar
        /// A list of articles.
        case timeline(source: Source)
        /// Search, beginning with `text`.
        case search(text: String)
        /// An article, and the list in which to look for the next unread one.
        case article(id: Int64, source: Source)
        /// The flow that adds feeds.
        case addFeed
        /// One feed's name, folder, password and health.
        case editFeed(id: Int64)
        /// Settings.
        case settings
        /// The flow that signs in to an account.
        case signIn
    }

    /// One stack, with no tab bar.
    public var tabs: [Tab<Route>] { [Tab(.sidebar)] }

    let engine: HeadlinesEngine
    private let router: Router<Route>

    init(engine: HeadlinesEngine, router: Router<Route>) {
        self.engine = engine
        self.router = router
    }

    /// The screen or flow at a route.
    public func destination(for route: Route) -> Destination {
        let library = engine.library
        return switch route {
        case .sidebar:
            .screen(SidebarScreen(engine: engine, navigator: self))
        case .timeline(let source):
            .screen(TimelineScreen(source, engine: engine, navigator: self))
        case .search(let text):
            .screen(SearchScreen(text: text, library: library, navigator: self))
        case .article(let id, let source):
            .screen(ArticleScreen(id: id, source: source, library: library, navigator: self))
        case .editFeed(let id):
            Destination.screen(FeedScreen(id: id, library: library, navigator: self)).modal()
        case .settings:
            Destination.screen(SettingsScreen(engine: engine, navigator: self)).modal()
        case .addFeed:
            Destination.flow(start: .address) { router, close in
                AddFeedCoordinator(library: library, router: router, close: close)
            } closed: { [router] (added: Source, _) in
                router.replace(with: .timeline(source: added))
            }.modal()
        case .signIn:
            .flow(start: .form) { router, close in
                SignInCoordinator(engine: self.engine, router: router, close: close)
            } closed: { (user: String, opener) in
                opener.store.post("Signed in as \(user).")
            }
        }
    }
}

extension HeadlinesCoordinator: SidebarNavigator, TimelineNavigator, SearchNavigator, ArticleNavigator, FeedNavigator,
    SettingsNavigator
{
    func showTimeline(_ source: Source) { router.push(.timeline(source: source)) }
    func switchTimeline(to source: Source) { router.replace(with: .timeline(source: source)) }
    func showSearch() { router.replace(with: .search(text: "")) }
    func showArticle(_ id: Int64, in source: Source) { router.push(.article(id: id, source: source)) }
    func switchArticle(to id: Int64, in source: Source) { router.replace(with: .article(id: id, source: source)) }
    func addFeed() { router.push(.addFeed) }
    func editFeed(_ id: Int64) { router.push(.editFeed(id: id)) }
    func showSettings() { router.push(.settings) }
    func signIn() { router.push(.signIn) }
    func close() { router.back() }
}
