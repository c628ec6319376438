import TandemEssentials
import TandemScreens

/// One browser tab: its own navigation, which outlives the page, and the stream that keeps the page current.
@MainActor
final class BrowserTab {
    /// Changes that come in a burst, as during a refresh, share an update.
    private static let betweenUpdates = Duration.milliseconds(30)
    /// For so long after an action, changes are taken to be its result. They go out at once, unless a screen is busy.
    private static let answerTime = Duration.milliseconds(150)

    let id = makeToken()
    /// The ID of the paired device that it is on.
    let device: String?
    /// When the page was last known to be there.
    var lastSeen = ContinuousClock.now
    /// When the user last did something.
    private(set) var lastUsed = ContinuousClock.now
    private(set) var isInView = true
    var isStreaming: Bool { stream?.isClosed == false }
    /// Whether its device has been removed.
    var isUnpaired: Bool { device.map(isPaired) == false }

    private let app: WebApp
    private let pictures: Pictures
    private let isPaired: (_ device: String) -> Bool
    private let navigation: Navigation
    private var subscription: Subscription?
    private var panes: [Pane] = []
    private var stream: EventStream?
    private var handled = 0
    /// The frame that the page has, without the content of its panes.
    private var sentFrame = ""
    private var latePictures: [String] = []
    private var scheduled: (due: ContinuousClock.Instant, task: Task<Void, any Error>)?
    private var lastUpdate = ContinuousClock.now
    /// When an update was first put off for a screen that is busy.
    private var busySince: ContinuousClock.Instant?

    init(_ app: WebApp, pictures: Pictures, device: String?, isPaired: @escaping (String) -> Bool) {
        self.app = app
        self.device = device
        self.isPaired = isPaired
        self.pictures = pictures
        navigation = app.makeNavigation(app.log)
        subscription = navigation.watch { [weak self] in
            for pane in self?.panes ?? [] { pane.isStale = true }
            self?.scheduleUpdate()
        }
    }

    // MARK: The page

    /// Begins a new page's life at `link`. After a reload that is where the tab already is, so nothing is lost.
    func open(link: String) {
        handled = 0
        lastSeen = .now
        lastUsed = .now
        if Link(link) != Link(navigation.link) { follow(link) }
        navigation.setOnline(true)
    }

    /// Replaces the stream with one that begins with the whole page.
    func connect() -> EventStream {
        let new = EventStream()
        stream?.close()
        stream = new
        isInView = true
        lastSeen = .now
        navigation.setForeground(true)
        for pane in panes { pane.forgetWhatWasSent() }
        update(mayWait: false)
        return new
    }

    func switchToPolling() {
        stream?.send("poll", Data("{}".utf8))
        stream?.close()
    }

    func hide() {
        isInView = false
        stream?.close()
        navigation.setForeground(false)
    }

    func close() {
        stream?.close()
        navigation.destroy()
        panes = []
    }

    func announce(picture path: String) {
        guard isInView else { return }
        latePictures.append(path)
        scheduleUpdate()
    }

    /// An action for an entry that has closed does nothing, as when the user clicks twice.
    func perform(_ action: PageAction) throws {
        handled = action.number
        lastSeen = .now
        lastUsed = .now
        scheduleUpdate()
        switch action.kind {
        case .send(let entry, let intent): try navigation.entry(entry)?.hostedStore.send(json: Data(intent.utf8))
        case .fill(let entry, let control, let values): pane(ofEntry: entry)?.canvas.controls[control]?(values)
        case .answer(let entry, let dialog, let isConfirmed):
            navigation.entry(entry)?.hostedStore.answer(dialog, isConfirmed: isConfirmed)
        case .back(let depth):
            if navigation.entries.indices.contains(depth) { navigation.back(to: navigation.entries[depth].id) }
        case .close(let entry): navigation.close(entry)
        case .open(let link): follow(link)
        case .selectTab(let index): navigation.selectTab(index)
        case .hide: hide()
        case .online(let isOnline):
            // A page that was opened without a connection reports only its return.
            navigation.setOnline(false)
            navigation.setOnline(isOnline)
        }
    }

    func pane(ofEntry id: Entry.ID?) -> Pane? { panes.first { $0.id == id } }

    private func follow(_ link: String) {
        if !navigation.open(link: link) { navigation.entries.last?.store.post("There is nothing at that address.") }
    }

    // MARK: Updates

    private func scheduleUpdate() {
        let isAnswer = ContinuousClock.now < lastUsed + Self.answerTime
        scheduleUpdate(at: isAnswer ? lastUpdate : lastUpdate + Self.betweenUpdates)
    }

    private func scheduleUpdate(at due: ContinuousClock.Instant) {
        if let scheduled, scheduled.due <= due { return }
        scheduled?.task.cancel()
        let task = Task { [weak self] in
            if due > .now { try await Task.sleep(until: due) }
            try Task.checkCancellation()
            self?.scheduled = nil
            self?.update(mayWait: true)
        }
        scheduled = (due, task)
    }

    /// A screen that is about to load is waited for a moment, so that the page is drawn once and not twice.
    private func update(mayWait: Bool) {
        guard let stream, !stream.isClosed else { return }
        guard !isUnpaired else { return stream.close() }
        arrangePanes()
        let frame = Frame(app: app, navigation: navigation, panes: panes)
        let endOfWait = (busySince ?? .now) + Self.answerTime
        var isBusy = false
        for (index, pane) in panes.enumerated().reversed() {
            pane.render(above: panes.dropFirst(index + 1).first?.entry, views: app.views)
            guard pane.canvas.holdsKeys, pane.entry.store.lifecycle == .started else { continue }
            isBusy = true
            busySince = busySince ?? .now
            if mayWait, .now < endOfWait { return scheduleUpdate(at: endOfWait) }
        }
        if !isBusy { busySince = nil }
        send(frame, isBusy: isBusy, to: stream)
    }

    private func send(_ frame: Frame, isBusy: Bool, to stream: EventStream) {
        var contents: [Entry.ID: HTML] = [:]
        var parts: [PageUpdate.Part] = []
        for pane in panes {
            let changes = pane.takeChanges()
            contents[pane.id] = changes.content
            parts += changes.parts
        }
        let emptyFrame = frame.html(contents: [:]).description
        let hasFrame = contents.isEmpty && emptyFrame == sentFrame
        sentFrame = emptyFrame
        let update = PageUpdate(
            handled: handled, isBusy: isBusy, title: frame.title, links: panes.map { navigation.link(to: $0.id) },
            html: hasFrame ? "" : frame.html(contents: contents).description, parts: parts,
            toasts: panes.flatMap { $0.takeToasts() },
            pictures: latePictures)
        // Strings and whole numbers always encode.
        if let json = try? Wire.encode(update) { stream.send("update", json) }
        latePictures = []
        lastUpdate = .now
    }

    private func arrangePanes() {
        let old = panes
        let entries = navigation.entries
        panes = entries.enumerated().map { index, entry in
            old.first { $0.id == entry.id }
                ?? Pane(entry, isRoot: index == 0, pictures: pictures) { [weak self] in self?.scheduleUpdate() }
        }
        let shown = Frame(app: app, navigation: navigation, panes: panes).shown
        for pane in old where !shown.contains(where: { $0 === pane }) { pane.entry.store.disappear() }
        for pane in shown { pane.entry.store.appear() }
    }
}
