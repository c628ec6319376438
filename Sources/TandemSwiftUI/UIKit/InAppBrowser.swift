#if canImport(UIKit)
    import SafariServices
    import SwiftUI

    @MainActor
    enum InAppBrowser {
        /// Shows a web link in Safari's controller, which must be presented and cannot be embedded in a view.
        static func open(_ url: URL) -> OpenURLAction.Result {
            // The controller raises an exception for any other scheme.
            guard ["http", "https"].contains(url.scheme?.lowercased()), let topController else { return .systemAction }
            topController.present(SFSafariViewController(url: url), animated: true)
            return .handled
        }

        private static var topController: UIViewController? {
            let scene = UIApplication.shared.connectedScenes.first { $0.activationState == .foregroundActive }
            var top = (scene as? UIWindowScene)?.keyWindow?.rootViewController
            while let presented = top?.presentedViewController { top = presented }
            return top
        }
    }
#endif
