import SwiftUI
import WebKit

/// A publisher's page in a web view that keeps no cookies.
struct PublisherPage: UIViewRepresentable {
    let url: URL
    let loaded: () -> Void
    let failed: () -> Void

    func makeCoordinator() -> Delegate { Delegate(loaded: loaded, failed: failed) }

    func makeUIView(context: Context) -> WKWebView {
        let configuration = WKWebViewConfiguration()
        configuration.websiteDataStore = .nonPersistent()
        let view = WKWebView(frame: .zero, configuration: configuration)
        view.navigationDelegate = context.coordinator
        view.uiDelegate = context.coordinator
        context.coordinator.firstLoad = view.load(URLRequest(url: url))
        return view
    }

    func updateUIView(_ view: WKWebView, context: Context) {}

    @MainActor
    final class Delegate: NSObject, WKNavigationDelegate, WKUIDelegate {
        var firstLoad: WKNavigation?
        private var hasReloaded = false
        private let loaded: () -> Void
        private let failed: () -> Void

        init(loaded: @escaping () -> Void, failed: @escaping () -> Void) {
            self.loaded = loaded
            self.failed = failed
        }

        // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
        func webView(_ webView: WKWebView, didCommit navigation: WKNavigation!) { loaded() }

        /// The system ends a page's process to free memory, which leaves it blank. Twice may be the page's own fault.
        func webViewWebContentProcessDidTerminate(_ webView: WKWebView) {
            guard !hasReloaded else { return failed() }
            hasReloaded = true
            firstLoad = webView.reload()
        }

        // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
        func webView(
            _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error
        ) {
            // A link that fails leaves the page readable, and a load is cancelled whenever another starts.
            if navigation === firstLoad, (error as? URLError)?.code != .cancelled { failed() }
        }

        /// Follows in place a link that asks for a new window, which would otherwise do nothing.
        func webView(
            _ webView: WKWebView, createWebViewWith configuration: WKWebViewConfiguration,
            for navigationAction: WKNavigationAction, windowFeatures: WKWindowFeatures
        ) -> WKWebView? {
            webView.load(navigationAction.request)
            return nil
        }
    }
}
