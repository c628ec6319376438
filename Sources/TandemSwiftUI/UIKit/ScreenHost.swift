#if canImport(UIKit)
    import TandemScreens
    import UIKit

    extension UIViewController {
        /// Runs `screen` for as long as this controller lives, with no SwiftUI. Call it once, from `viewDidLoad`.
        ///
        /// The screen hears of appearance, foreground and reachability, and its messages are shown as alerts.
        ///
        /// - Parameters:
        ///   - screen: The logic.
        ///   - render: Draws a State: the first at once, then each change. It must hold this controller weakly.
        /// - Returns: The Store, to which to send Intents.
        public func host<S: Screen>(_ screen: S, render: @escaping @MainActor (S.State) -> Void) -> Store<S> {
            let host = ScreenHost(Store(screen), render: render)
            addChild(host)
            host.view.isHidden = true
            view.addSubview(host.view)
            host.didMove(toParent: self)
            return host.store
        }
    }

    /// An unseen child, since UIKit tells a child of its parent's appearance: the parent need inherit from nothing.
    private final class ScreenHost<S: Screen>: UIViewController {
        let store: Store<S>
        private var subscription: TandemScreens.Subscription?
        private var observers: [NotificationObserver] = []
        private let reachability: Task<Void, Never>
        private var isOnScreen = false

        init(_ store: Store<S>, render: @escaping @MainActor (S.State) -> Void) {
            self.store = store
            reachability = Task { [weak store] in
                for await isOnline in Reachability.changes() { store?.setOnline(isOnline) }
            }
            super.init(nibName: nil, bundle: nil)
            store.setForeground(UIApplication.shared.applicationState != .background)
            observers = [
                NotificationObserver(UIApplication.willEnterForegroundNotification) { store.setForeground(true) },
                NotificationObserver(UIApplication.didEnterBackgroundNotification) { store.setForeground(false) },
            ]
            subscription = store.watch { [weak self] in
                guard let self else { return }
                render(self.store.state)
                self.showNotice()
            }
        }

        required init?(coder: NSCoder) { nil }

        deinit {
            reachability.cancel()
            Task { @MainActor [store] in store.destroy() }
        }

        override func viewWillAppear(_ animated: Bool) {
            super.viewWillAppear(animated)
            store.appear()
        }

        override func viewDidAppear(_ animated: Bool) {
            super.viewDidAppear(animated)
            isOnScreen = true
            showNotice()
        }

        override func viewDidDisappear(_ animated: Bool) {
            super.viewDidDisappear(animated)
            isOnScreen = false
            store.disappear()
        }

        private func showNotice() {
            guard isOnScreen, presentedViewController == nil, let notice = store.takeNotice() else { return }
            let alert = UIAlertController(title: notice.text, message: nil, preferredStyle: .alert)
            for action in [notice.action, Notice.Action(title: "OK") {}].compactMap({ $0 }) {
                alert.addAction(
                    UIAlertAction(title: action.title, style: .default) { [weak self] _ in
                        action.perform()
                        self?.showNotice()
                    })
            }
            present(alert, animated: true)
        }
    }

    /// Observes a notification for as long as it is held.
    private final class NotificationObserver {
        private let token: any NSObjectProtocol

        init(_ name: Notification.Name, perform: @escaping @MainActor () -> Void) {
            token = NotificationCenter.default.addObserver(forName: name, object: nil, queue: .main) { _ in
                MainActor.assumeIsolated { perform() }
            }
        }

        deinit { NotificationCenter.default.removeObserver(token) }
    }
#endif
