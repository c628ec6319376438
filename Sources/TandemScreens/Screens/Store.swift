import Observation
import TandemEssentials

/// Runs one screen: holds its State, handles its Intents in order, and owns its effects.
///
/// A Store outlives its view. A view calls ``appear()`` and ``disappear()``, draws ``state`` and calls ``send(_:)``.
@MainActor @Observable
public final class Store<S: Screen>: AnyStore {
    /// What to draw.
    public private(set) var state: S.State
    /// Where the Store is in its life.
    public private(set) var lifecycle = Lifecycle.created
    /// Whether ``takeMessage()`` has something to give.
    public var hasMessage: Bool { !messages.isEmpty }
    /// The dialog to show. Report the user's choice with ``answer(_:isConfirmed:)``.
    public var dialog: Dialog? { dialogs.shown }
    /// Whether closing the screen now would first ask the user.
    public var asksBeforeClosing: Bool { screen?.questionBeforeClosing(state) != nil }

    private var messages: [Message<S.Intent>] = []
    private var dialogs = DialogQueue()
    @ObservationIgnored private var screen: S?
    @ObservationIgnored private var steps: [(inout S.State) -> Effect<S>] = []
    @ObservationIgnored private var isDraining = false
    @ObservationIgnored private var presence = Presence()
    @ObservationIgnored package var navigate: (@MainActor () -> Void) -> Void = { $0() }
    private let effects: EffectRunner<S>
    private let watchers = Watchers()
    private let log: Log?

    /// Creates a Store by itself, as an existing app does to host one screen. A ``Navigation`` creates its own.
    ///
    /// - Parameters:
    ///   - screen: The logic.
    ///   - clock: Times the delays of effects.
    ///   - log: Receives a line for each Intent and each change of State, with secrets left out.
    public init(_ screen: S, clock: any Clock<Duration> = ContinuousClock(), log: Log? = nil) {
        self.screen = screen
        self.log = log
        state = screen.initialState
        effects = EffectRunner(clock: clock)
        effects.submit = { [weak self] in self?.enqueue($0) }
    }

    /// Handles `intent` now or, if it was sent from within another, right after that one.
    public func send(_ intent: S.Intent) {
        enqueue { [screen, log] state in
            log?("\(Self.name) ← \(Difference.summary(of: intent))")
            return screen?.handle(intent, &state) ?? .none
        }
    }

    /// Removes and returns the oldest message that no view has shown yet.
    public func takeMessage() -> Message<S.Intent>? { messages.isEmpty ? nil : messages.removeFirst() }

    /// Shows a notice on this screen.
    public func post(_ text: String) { enqueue { _ in .message(text) } }

    /// Calls `changed` now, and after each change of state or dialog and each new message, for views outside SwiftUI.
    public func watch(_ changed: @escaping @MainActor () -> Void) -> Subscription { watchers.add(changed) }

    // MARK: Dialogs

    /// Closes ``dialog`` with the user's choice. An answer to a dialog that has closed already does nothing.
    public func answer(_ id: Dialog.ID, isConfirmed: Bool) {
        let confirmed = dialogs.close(id)
        watchers.notify()
        if isConfirmed { confirmed?() }
    }

    /// Calls `close` at once, or once the user has agreed. A ``Navigation`` does this for its own Stores.
    public func askToClose(then close: @escaping @MainActor () -> Void) {
        guard let question = screen?.questionBeforeClosing(state) else { return close() }
        show(question, confirmed: close)
    }

    private func show(_ dialog: Dialog, confirmed: @escaping DialogQueue.Confirmed) {
        dialogs.add(dialog, confirmed: confirmed)
        watchers.notify()
    }

    // MARK: Lifecycle

    /// Says that a view shows the screen.
    public func appear() { updatePresence { $0.isVisible = true } }

    /// Says that no view shows the screen.
    public func disappear() { updatePresence { $0.isVisible = false } }

    /// Says whether the app is in the foreground. A ``Navigation`` does this for its own Stores.
    public func setForeground(_ isForeground: Bool) { updatePresence { $0.isForeground = isForeground } }

    /// Says whether the device has a connection. A ``Navigation`` does this for its own Stores.
    public func setOnline(_ isOnline: Bool) { updatePresence { $0.isOnline = isOnline } }

    /// Cancels every effect and lets go of the screen. The last state stays readable, for a closing animation.
    public func destroy() {
        lifecycle = .destroyed
        screen = nil
        steps = []
        dialogs = DialogQueue()
        effects.cancel { _ in true }
        watchers.removeAll()
    }

    private func updatePresence(_ change: (inout Presence) -> Void) {
        guard let screen else { return }
        change(&presence)
        let previous = lifecycle
        if presence.isShown != (previous == .started) {
            lifecycle = presence.isShown ? .started : .stopped
            effects.setStarted(presence.isShown)
        }
        guard presence.isShown else { return }
        let signals = presence.takeSignals(isFirstStart: previous == .created)
        if previous == .created { enqueue(screen.start) }
        for signal in signals { enqueue { screen.react(to: signal, &$0) } }
    }

    // MARK: Handling

    private func enqueue(_ step: @escaping (inout S.State) -> Effect<S>) {
        guard lifecycle != .destroyed else { return }
        steps.append(step)
        guard !isDraining else { return }
        isDraining = true
        defer { isDraining = false }
        while !steps.isEmpty {
            var next = state
            let effect = steps.removeFirst()(&next)
            if next != state {
                log?("\(Self.name): \(Difference.lines(from: state, to: next, limit: 8).joined(separator: "; "))")
                state = next
                watchers.notify()
            }
            for step in effect.steps { perform(step) }
        }
    }

    private func perform(_ step: Effect<S>.Step) {
        // An earlier step may have closed this screen.
        guard lifecycle != .destroyed else { return }
        switch step {
        case .work(let work): effects.add(work)
        case .cancel(let id): effects.cancel { $0.id == id }
        case .navigate(let move): navigate(move)
        case .dialog(let dialog, let effect): show(dialog) { [weak self] in self?.enqueue { _ in effect } }
        case .message(let message):
            guard messages.last != message else { return }
            messages = messages.suffix(7) + [message]
            watchers.notify()
        }
    }

    static var name: String { String(describing: S.self) }

    package var unfinishedEffects: [String] { effects.unfinished }
}
