import HeadlinesSample
import HeadlinesScreens
import SwiftUI
import TandemAccounts
import TandemScreens
import TandemSwiftUI
import TandemURLSession

@main
struct HeadlinesApp: App {
    private let engine = Self.makeEngine()

    init() { engine.scheduleBackgroundWork() }

    var body: some Scene {
        WindowGroup {
            // The launch argument `-link /unread` says where to begin.
            NavigationRoot(engine, startLink: UserDefaults.standard.string(forKey: "link") ?? "/") { store in
                switch store {
                case let store as Store<SidebarScreen>: SidebarView(store: store)
                case let store as Store<TimelineScreen>: ArticleListView(store: store)
                case let store as Store<SearchScreen>: SearchView(store: store)
                case let store as Store<ArticleScreen>: ArticleView(store: store)
                case let store as Store<AddFeedScreen>: AddFeedView(store: store)
                case let store as Store<FeedPasswordScreen>: FeedPasswordView(store: store)
                case let store as Store<FeedScreen>: FeedView(store: store)
                case let store as Store<SettingsScreen>: SettingsView(store: store)
                case let store as Store<SignInScreen>: SignInView(store: store)
                case let store as Store<GoToScreen>: GoToView(store: store)
                case let store as Store<FolderScreen>: FolderView(store: store)
                case let store as Store<FeedCareScreen>: FeedCareView(store: store)
                case let store as Store<AboutScreen>: AboutView(store: store)
                default: EmptyView()
                }
            }
            .columns(3)
            .openingLinks(from: .shared)
        }
    }

    private static func makeEngine() -> HeadlinesEngine {
        let folder = URL.applicationSupportDirectory.appending(path: "Headlines")
        if ProcessInfo.processInfo.arguments.contains("--sample") {
            return .sample(folder: folder, transport: URLSessionTransport())
        }
        let secrets = KeychainSecretStore(service: Bundle.main.bundleIdentifier ?? "Headlines")
        return HeadlinesEngine(folder: folder, transport: URLSessionTransport(), secrets: secrets)
    }
}
