import SwiftUI
import WebKit

/// A publisher's page in a web view that keeps no cookies.
struct PublisherPage: UIViewRepresentable {
    let url: URL
    let failed: () -> Void

    func makeCoordinator() -> Delegate { Delegate(failed: failed) }

    func makeUIView(context: Context) -> WKWebView {
        let configuration = WKWebViewConfiguration()
        configuration.websiteDataStore = .nonPersistent()
        let view = WKWebView(frame: .zero, configuration: configuration)
        view.navigationDelegate = context.coordinator
        view.load(URLRequest(url: url))
        return view
    }

    func updateUIView(_ view: WKWebView, context: Context) {}

    @MainActor
    final class Delegate: NSObject, WKNavigationDelegate {
        private let failed: () -> Void

        init(failed: @escaping () -> Void) { self.failed = failed }

        // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
        func webView(
            _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error
        ) {
            // A load is cancelled whenever the page starts another.
            if (error as? URLError)?.code != .cancelled { failed() }
        }
    }
}
