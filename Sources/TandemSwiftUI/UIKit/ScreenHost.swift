#if canImport(UIKit)
    import TandemScreens
    import UIKit

    extension UIViewController {
        /// Runs `screen` for as long as this controller lives, with no SwiftUI. Call it once, from `viewDidLoad`.
        ///
        /// The screen hears of appearance, foreground and reachability, and its messages and dialogs are shown as alerts.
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
                for await connection in Reachability.changes() { store?.setOnline(connection.isOnline) }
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
                self.showAlert()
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
            showAlert()
        }

        override func viewDidDisappear(_ animated: Bool) {
            super.viewDidDisappear(animated)
            isOnScreen = false
            store.disappear()
        }

        private func showAlert() {
            guard isOnScreen, presentedViewController == nil else { return }
            if let dialog = store.dialog {
                present(alert(for: dialog), animated: true)
            } else if let notice = store.takeNotice() {
                present(alert(for: notice), animated: true)
            }
        }

        private func alert(for dialog: Dialog) -> UIAlertController {
            let alert = UIAlertController(title: dialog.title, message: dialog.message, preferredStyle: .alert)
            if let title = dialog.confirmTitle {
                let style: UIAlertAction.Style = dialog.isDestructive ? .destructive : .default
                alert.addAction(button(title, style) { [store] in store.answer(dialog.id, isConfirmed: true) })
            }
            alert.addAction(
                button(dialog.cancelTitle, .cancel) { [store] in store.answer(dialog.id, isConfirmed: false) })
            return alert
        }

        private func alert(for notice: Notice) -> UIAlertController {
            let alert = UIAlertController(title: notice.text, message: nil, preferredStyle: .alert)
            if let action = notice.action { alert.addAction(button(action.title, .default, action.perform)) }
            alert.addAction(button("OK", .default) {})
            return alert
        }

        private func button(_ title: String, _ style: UIAlertAction.Style, _ perform: @escaping @MainActor () -> Void)
            -> UIAlertAction
        {
            UIAlertAction(title: title, style: style) { [weak self] _ in
                perform()
                self?.showAlert()
            }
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
