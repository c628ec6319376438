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
        /// Search within one list, beginning with `text`.
        case searchIn(source: Source, text: String)
        /// The articles that mute rules hide.
        case hidden
        /// Going to a list, a folder or a feed by its name.
        case goTo
        /// The feeds that fail, have gone silent or repeat another.
        case feedCare
        /// One folder's name.
        case editFolder(name: String)
        /// The flow that adds feeds, beginning with an address that another app has shared.
        case shared(address: String)
        /// The flow that adds feeds, beginning with a file that the system has opened with the app.
        case opened(file: String)
        /// The version, what leaves the device, and the licences.
        case about
    }

    /// One stack, with no tab bar.
    public var tabs: [Tab<Route>] { [Tab(.sidebar)] }

    let engine: HeadlinesEngine
    private let router: Router<Route>
    private let desk: Desk

    init(engine: HeadlinesEngine, router: Router<Route>) {
        self.engine = engine
        self.router = router
        desk = Desk(engine: engine)
    }

    /// The screen or flow at a route.
    public func destination(for route: Route) -> Destination {
        let library = engine.library
        return switch route {
        case .sidebar:
            .screen(SidebarScreen(desk: desk, navigator: self))
        case .timeline(let source):
            .screen(TimelineScreen(source, desk: desk, navigator: self))
        case .search(let text):
            .screen(SearchScreen(text: text, in: .library, desk: desk, navigator: self))
        case .searchIn(let source, let text):
            .screen(SearchScreen(text: text, in: .list(source), desk: desk, navigator: self))
        case .hidden:
            .screen(SearchScreen(text: "", in: .hidden, desk: desk, navigator: self))
        case .article(let id, let source):
            .screen(ArticleScreen(id: id, source: source, desk: desk, navigator: self))
        case .editFeed(let id):
            Destination.screen(FeedScreen(id: id, desk: desk, navigator: self)).modal()
        case .settings:
            Destination.screen(SettingsScreen(desk: desk, navigator: self)).modal()
        case .feedCare:
            Destination.screen(FeedCareScreen(desk: desk, navigator: self)).modal()
        case .addFeed:
            sheet(start: .address) { [desk] router, close in
                AddFeedCoordinator(desk: desk, router: router, close: close)
            }
        case .shared(let address):
            sheet(start: .shared(address: address)) { [desk] router, close in
                AddFeedCoordinator(desk: desk, router: router, close: close)
            }
        case .opened(let file):
            sheet(start: .opened(file: file)) { [desk] router, close in
                AddFeedCoordinator(desk: desk, router: router, close: close)
            }
        case .about:
            .screen(AboutScreen(navigator: self))
        case .goTo:
            sheet(start: .form) { _, close in FormFlow { .screen(GoToScreen(library: library, finish: close)) } }
        case .editFolder(let name):
            sheet(start: .form) { [desk] _, close in
                FormFlow { .screen(FolderScreen(initialState: .init(name: name), desk: desk, finish: close)) }
            }
        case .signIn:
            .flow(start: .form) { router, close in
                SignInCoordinator(engine: self.engine, router: router, close: close)
            } closed: { (user: String, opener) in
                opener.store.post("Signed in as \(user).")
            }
        }
    }

    /// A modal flow that closes with the list to show.
    private func sheet<Child: Coordinator>(
        start: Child.Route,
        _ make: @escaping @MainActor (Router<Child.Route>, _ close: @escaping @MainActor (Source) -> Void) -> Child
    ) -> Destination {
        Destination.flow(start: start, make: make) { [router] (source: Source, _) in
            router.replace(with: .timeline(source: source))
        }.modal()
    }
}

extension HeadlinesCoordinator: SidebarNavigator, TimelineNavigator, SearchNavigator, ArticleNavigator, FeedNavigator,
    FeedCareNavigator, SettingsNavigator, AboutNavigator
{
    func showTimeline(_ source: Source) { router.push(.timeline(source: source)) }
    func switchTimeline(to source: Source) { router.replace(with: .timeline(source: source)) }
    func showSearch() { router.replace(with: .search(text: "")) }
    func showArticle(_ id: Int64, in source: Source) { router.push(.article(id: id, source: source)) }
    func switchArticle(to id: Int64, in source: Source) { router.replace(with: .article(id: id, source: source)) }
    func addFeed() { router.push(.addFeed) }
    func editFeed(_ id: Int64) { router.push(.editFeed(id: id)) }
    func showSettings() { router.push(.settings) }
    func showAbout() { router.push(.about) }
    func signIn() { router.push(.signIn) }
    func showSearch(in source: Source) { router.replace(with: .searchIn(source: source, text: "")) }
    func showHidden() { router.push(.hidden) }
    func goToAnything() { router.push(.goTo) }
    func showFeedCare() { router.push(.feedCare) }
    func editFolder(_ name: String) { router.push(.editFolder(name: name)) }
    func close() { router.back() }

    func switchTimeline(to source: Source, opening id: Int64) {
        switchTimeline(to: source)
        showArticle(id, in: source)
    }

    func switchArticleAndTimeline(to id: Int64, in source: Source) {
        close()
        switchTimeline(to: source, opening: id)
    }
}
