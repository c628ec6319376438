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
    /// Whether the view has said that it is not ready for keys.
    var holdsKeys = false
    /// What each call of ``Page/each(_:_:key:current:draw:)`` last drew, by its name.
    var drawings: [String: Any] = [:]
    /// How far the view's long text has been read, and how far it had been when the page was last loaded.
    var reachedPlace: Int?
    private(set) var placeAtLoad: Int?
    private(set) var view: ScreenView?

    var id: Entry.ID { entry.id }

    private var drawn: HTML = ""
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
        drawings = [:]
        placeAtLoad = reachedPlace
        isStale = true
    }

    func render(above: Entry?, views: [ScreenView], pictures: Pictures) {
        guard isStale else { return }
        isStale = false
        controls = [:]
        downloads = [:]
        uploads = [:]
        listCount = 0
        holdsKeys = false
        view = view ?? views.first { $0.accepts(entry.store) }
        drawn = view?.render(self, above, pictures) ?? "<p>\(entry.hostedStore.screenName) has no web view.</p>"
    }

    /// What the page lacks: the content, if that has changed outside its parts, and otherwise the parts that have.
    func takeChanges() -> (content: HTML?, parts: [PageUpdate.Part]) {
        defer { sent = drawn }
        guard let sent, sent.hasSameFrame(as: drawn) else {
            return (HTML(frame: MarkupWriter.markup(of: drawn, reusing: sent), slots: []), [])
        }
        let parts = MarkupWriter.changedParts(from: sent, to: drawn)
        return (nil, parts.map { PageUpdate.Part(entry: id, html: String(decoding: $0, as: UTF8.self)) })
    }

    func takeToasts() -> [PageUpdate.Toast] {
        var toasts: [PageUpdate.Toast] = []
        while let message = try? entry.hostedStore.takeEncodedMessage() {
            toasts.append(PageUpdate.Toast(entry: id, message: String(decoding: message, as: UTF8.self)))
        }
        return toasts
    }
}
