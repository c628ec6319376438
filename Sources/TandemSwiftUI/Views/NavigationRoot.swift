#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    /// The content of a window: an engine's screens in stacks, sheets and tabs.
    ///
    ///     NavigationRoot(engine) { store in
    ///         if let store = store as? Store<KittensScreen> { KittensView(store: store) }
    ///     }
    ///
    /// It tells the screens of appearance, scene phase and reachability, shows their messages, opens deep links, and
    /// keeps the stacks in scene storage. Web links open in the system's in-app browser.
    public struct NavigationRoot<Content: View>: View {
        private let engine: any AppEngine
        private let startLink: String?
        private let tabImages: [String: String]
        private let content: (any AnyStore) -> Content
        private var columnCount = 1
        private var inbox: LinkInbox?

        @State private var presenter: Presenter?
        @State private var pictures: PictureLoader?
        @SceneStorage("tandem.navigation") private var saved: Data?
        @Environment(\.scenePhase) private var scenePhase
        @Environment(\.horizontalSizeClass) private var sizeClass

        /// Creates the root.
        ///
        /// - Parameters:
        ///   - engine: The app.
        ///   - startLink: Where a window begins if it has nothing to restore; nil for the root of the first tab.
        ///   - tabImages: The SF Symbol for each tab's symbol. One that is not listed is taken as an SF Symbol's name.
        ///   - content: The view of a screen, given its Store.
        public init(
            _ engine: some AppEngine, startLink: String? = nil, tabImages: [String: String] = [:],
            @ViewBuilder content: @escaping (any AnyStore) -> Content
        ) {
            self.engine = engine
            self.startLink = startLink
            self.tabImages = tabImages
            self.content = content
        }

        /// Shows the first two or three screens of a stack side by side, where the window is wide enough.
        public func columns(_ count: Int) -> Self {
            var root = self
            root.columnCount = min(max(count, 1), 3)
            return root
        }

        /// Opens the links that a share extension has left, one after another, while the app is active.
        public func openingLinks(from inbox: LinkInbox?) -> Self {
            var root = self
            root.inbox = inbox
            return root
        }

        /// The tabs or the one stack.
        public var body: some View {
            ZStack {
                if let presenter { stacks(of: presenter) } else { Color.clear }
            }
            .environment(\.pictureLoader, pictures)
            #if canImport(UIKit)
                .environment(\.openURL, OpenURLAction(handler: InAppBrowser.open))
            #endif
            .onOpenURL { start().open(link: $0.absoluteString) }
            .onChange(of: scenePhase, initial: true) { _, phase in
                start().setForeground(phase != .background)
                openSharedLink()
            }
            .onChange(of: try? presenter?.navigation.saved()) { _, stacks in
                saved = stacks
                openSharedLink()
            }
            .task {
                for await connection in Reachability.changes() {
                    await engine.setMetered(connection.isMetered)
                    start().setOnline(connection.isOnline)
                }
            }
        }

        @ViewBuilder private func stacks(of presenter: Presenter) -> some View {
            let navigation = presenter.navigation
            if navigation.tabs.count > 1 {
                TabView(selection: Binding(get: { navigation.selectedTab }, set: { navigation.selectTab($0) })) {
                    ForEach(navigation.tabs.indices, id: \.self) { index in
                        let tab = navigation.tabs[index]
                        stack(index, of: presenter)
                            .tabItem { Label(tab.title, systemImage: tabImages[tab.symbol] ?? tab.symbol) }
                            .tag(index)
                    }
                }
            } else {
                stack(0, of: presenter)
            }
        }

        @ViewBuilder private func stack(_ index: Int, of presenter: Presenter) -> some View {
            if let root = presenter.root(ofTab: index) {
                let count = sizeClass == .regular ? columnCount : 1
                LayerView(root: root, presenter: presenter, columnCount: count, content: content)
            }
        }

        private func openSharedLink() {
            if let inbox, scenePhase == .active { presenter?.openNextLink(from: inbox) }
        }

        /// Scene storage cannot be read in `init`, and a link can be the first thing to arrive.
        private func start() -> Navigation {
            if let presenter { return presenter.navigation }
            let started = Presenter(engine, restoring: saved, startLink: startLink)
            presenter = started
            pictures = PictureLoader(engine)
            return started.navigation
        }
    }
#endif
