import Foundation
import TandemScreens

/// One entry of the stack, as its view last drew it.
@MainActor
final class Pane {
    let entry: Entry
    let isRoot: Bool
    var isStale = true
    /// The title that the view gave its bar.
    var title = ""
    /// What the view's named controls do with their values.
    var controls: [String: ([String: String]) -> Void] = [:]
    /// The files that the view offers, and those that it takes uploads into, by the name of their control.
    var downloads: [String: URL] = [:]
    var uploads: [String: URL] = [:]
    /// How many lists the view has drawn so far.
    var listCount = 0
    private(set) var view: ScreenView?
    /// The content, if the page does not have it yet.
    private(set) var unsent: HTML?

    var id: Entry.ID { entry.id }

    private var sent: HTML?
    private var subscription: Subscription?

    init(_ entry: Entry, isRoot: Bool, changed: @escaping @MainActor () -> Void) {
        self.entry = entry
        self.isRoot = isRoot
        subscription = entry.store.watch { [weak self] in
            self?.isStale = true
            changed()
        }
    }

    func forgetWhatWasSent() {
        sent = nil
        isStale = true
    }

    func render(above: Entry?, views: [ScreenView], pictures: Pictures) {
        unsent = nil
        guard isStale else { return }
        isStale = false
        controls = [:]
        downloads = [:]
        uploads = [:]
        listCount = 0
        view = view ?? views.first { $0.accepts(entry.store) }
        let html = view?.render(self, above, pictures) ?? "<p>\(entry.hostedStore.screenName) has no web view.</p>"
        if html != sent {
            sent = html
            unsent = html
        }
    }

    func takeToasts() -> [PageUpdate.Toast] {
        var toasts: [PageUpdate.Toast] = []
        while let message = try? entry.hostedStore.takeEncodedMessage() {
            toasts.append(PageUpdate.Toast(entry: id, message: String(decoding: message, as: UTF8.self)))
        }
        return toasts
    }
}
