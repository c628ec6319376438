import TandemScreens
import UIKit

/// Headlines in other apps' share sheets. It cannot open the app, so it leaves the link for the app to find.
final class ShareViewController: UIViewController {
    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        let items = extensionContext?.inputItems.compactMap { $0 as? NSExtensionItem } ?? []
        let attachments = items.flatMap { $0.attachments ?? [] }
        guard let attachment = attachments.first(where: { $0.canLoadObject(ofClass: URL.self) }) else {
            return keep(nil)
        }
        _ = attachment.loadObject(ofClass: URL.self) { @Sendable [self] url, _ in
            Task { @MainActor in keep(url) }
        }
    }

    private func keep(_ url: URL?) {
        guard let url else { return say("There is no link in what was shared.") }
        guard let inbox = LinkInbox.shared else { return say("This build of Headlines has no app group.") }
        do {
            try inbox.add(Link(path: ["share"], query: ["url": url.absoluteString]))
            say("Open Headlines to subscribe to this site, or to save the page.")
        } catch {
            say(error.localizedDescription)
        }
    }

    private func say(_ message: String) {
        let alert = UIAlertController(title: "Headlines", message: message, preferredStyle: .alert)
        let finish = UIAlertAction(title: "OK", style: .default) { [self] _ in
            extensionContext?.completeRequest(returningItems: nil)
        }
        alert.addAction(finish)
        present(alert, animated: true)
    }
}
