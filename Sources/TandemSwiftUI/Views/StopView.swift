#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    /// One screen's view, with its messages and dialogs. It tells the screen when it is shown.
    struct StopView<Content: View>: View {
        let stop: Stop
        let presenter: Presenter
        let content: Content
        @State private var identity = UUID()

        var body: some View {
            ZStack { content }
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .overlay(alignment: .bottom) {
                    if let source = stop.store as? any NoticeSource { NoticeBanner(source: source) }
                }
                .showingDialogs(of: stop.store)
                .onAppear { presenter.view(identity, appearedFor: stop) }
                .onDisappear { presenter.view(identity, disappearedFor: stop) }
        }
    }

    extension EnvironmentValues {
        /// The screen in the next column, if there is one, so that a list can show which of its rows is open.
        public var screenBeside: (any AnyStore)? {
            get { self[ScreenBesideKey.self] }
            set { self[ScreenBesideKey.self] = newValue }
        }
    }

    private struct ScreenBesideKey: EnvironmentKey {
        static let defaultValue: (any AnyStore)? = nil
    }
#endif
