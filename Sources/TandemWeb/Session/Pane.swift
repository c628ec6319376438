import TandemEssentials
import TandemScreens

/// One entry of the stack, as its view last drew it.
@MainActor
final class Pane {
    let entry: Entry
    let canvas: Canvas
    var isStale = true
    private(set) var view: ScreenView?

    var id: Entry.ID { entry.id }

    private var drawn: HTML = ""
    private var sent: HTML?
    private var subscription: Subscription?

    init(_ entry: Entry, isRoot: Bool, pictures: Pictures, changed: @escaping @MainActor () -> Void) {
        self.entry = entry
        canvas = Canvas(
            id: entry.id, isRoot: isRoot, isModal: entry.presentation == .modal, isKept: false,
            pathOfPicture: pictures.path)
        subscription = entry.store.watch { [weak self] in
            self?.isStale = true
            changed()
        }
    }

    func forgetWhatWasSent() {
        sent = nil
        canvas.drawings = [:]
        canvas.placeAtLoad = canvas.reachedPlace
        isStale = true
    }

    func render(above: Entry?, views: [ScreenView]) {
        guard isStale else { return }
        isStale = false
        canvas.clear()
        view = view ?? views.first { $0.accepts(entry.store) }
        drawn = view?.draw(entry.store, canvas, above) ?? "<p>\(entry.hostedStore.screenName) has no web view.</p>"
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
