/// The logic of one screen: what it shows, what the user can do there, and what follows from it.
///
///     struct Counter: Screen {
///         struct State: Codable, Equatable, Sendable { var count = 0 }
///         enum Intent: Codable, Equatable, Sendable { case tappedPlus }
///
///         let initialState = State()
///
///         func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
///             state.count += 1
///             return .none
///         }
///     }
///
/// State and Intent cross to Kotlin and the browser. Make them of primitives, dates, optionals, arrays, structs and
/// enums, with public stored fields and no custom coding.
@MainActor
public protocol Screen {
    /// Everything that a view draws.
    associatedtype State: Codable & Equatable & Sendable
    /// Everything that a user can do.
    associatedtype Intent: Codable & Equatable & Sendable

    /// What a view draws before anything has loaded.
    var initialState: State { get }

    /// Called once, when the screen is first shown: the place to begin observing and loading.
    func start(_ state: inout State) -> Effect<Self>

    /// Changes the state for what the user did, and returns the work that follows.
    func handle(_ intent: Intent, _ state: inout State) -> Effect<Self>

    /// Responds to a change in the device. A screen that is not shown hears of it when it is shown again.
    func react(to signal: Signal, _ state: inout State) -> Effect<Self>

    /// What to ask before the screen is closed, as when a form has unsaved text. An alert keeps it open.
    ///
    /// It is asked for Back, a swipe, a deep link and any move of a router, the screen's own included. It is not
    /// asked when a flow closes with its result, the navigation starts over, or the window closes.
    func questionBeforeClosing(_ state: State) -> Dialog?
}

extension Screen {
    /// Does nothing.
    public func start(_ state: inout State) -> Effect<Self> { .none }

    /// Does nothing.
    public func react(to signal: Signal, _ state: inout State) -> Effect<Self> { .none }

    /// Nil: the screen closes without asking.
    public func questionBeforeClosing(_ state: State) -> Dialog? { nil }
}

/// A change in the device that a screen may respond to. A screen starts out assuming that the device is online.
public enum Signal: Equatable, Sendable {
    /// The connection was lost.
    case wentOffline
    /// The connection is back.
    case cameOnline
    /// The app is back in the foreground.
    case enteredForeground
}

/// Where a ``Store`` is in its life.
public enum Lifecycle: Equatable, Sendable {
    /// It has not been shown yet.
    case created
    /// It is shown, and the app is in the foreground.
    case started
    /// It is hidden: observations are paused, and other effects run on.
    case stopped
    /// It is closed for good: all effects are cancelled, and Intents are ignored.
    case destroyed
}

/// A short notice that is shown once, such as "Marked 12 as read" with an Undo button.
public struct Message<Intent: Codable & Equatable & Sendable>: Codable, Equatable, Sendable {
    /// What to say.
    public var text: String
    /// The title of the button, if there is one.
    public var actionTitle: String?
    /// What the button sends.
    public var action: Intent?

    /// Creates a message.
    public init(_ text: String, actionTitle: String? = nil, action: Intent? = nil) {
        self.text = text
        self.actionTitle = actionTitle
        self.action = action
    }
}
