import HeadlinesScreens
import SwiftUI
import TandemAccounts
import TandemScreens
import TandemSwiftUI
import TandemURLSession

@main
struct HeadlinesApp: App {
    private let engine = HeadlinesEngine(
        folder: URL.applicationSupportDirectory.appending(path: "Headlines"), transport: URLSessionTransport(),
        secrets: KeychainSecretStore(service: Bundle.main.bundleIdentifier ?? "Headlines"),
        isSample: ProcessInfo.processInfo.arguments.contains("--sample"))

    var body: some Scene {
        WindowGroup {
            NavigationRoot(engine, startLink: "/") { store in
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
                default: EmptyView()
                }
            }
        }
    }
}
