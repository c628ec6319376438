import TandemScreens

/// Names an engine, a navigation or a task. Kotlin chooses them, and uses none twice.
typealias Handle = Int64

/// What Kotlin asks of the bridge. Intents and routes are JSON inside a string, since only their screen knows the type.
enum Command: Codable {
    /// `fingerprint` is that of the Kotlin bindings, and `zone` the name of the user's time zone.
    case openEngine(handle: Handle, directory: String, settings: [String: String], fingerprint: String?, zone: String?)
    case openNavigation(handle: Handle, engine: Handle, saved: String?)
    case fetchPicture(handle: Handle, engine: Handle, picture: Picture)
    case workInBackground(handle: Handle, engine: Handle, milliseconds: Int32, isMetered: Bool)
    case finishWork(handle: Handle, engine: Handle, milliseconds: Int32)
    /// Cancels a task, which still reports how it ended.
    case stop(handle: Handle)
    case setMetered(engine: Handle, isMetered: Bool)
    case setZone(zone: HostZone)
    case navigation(handle: Handle, command: NavigationCommand)
    /// Closing an engine closes all that belongs to it. Closing twice does nothing.
    case close(handle: Handle)
    case countHandles
    /// Asks only for what has changed.
    case poll
}

/// A command that names a closed entry does nothing, since a view may always be a moment behind its stack.
enum NavigationCommand: Codable {
    case send(entry: Entry.ID, intent: String)
    case setVisible(entry: Entry.ID, isVisible: Bool)
    case answer(entry: Entry.ID, dialog: Dialog.ID, isConfirmed: Bool)
    case close(entry: Entry.ID)
    case back(entry: Entry.ID)
    case selectTab(index: Int)
    case openLink(link: String)
    case openRoutes(routes: String)
    case setForeground(isForeground: Bool)
    case setOnline(isOnline: Bool)
    case save
}

/// The outcome of a command, with everything that has changed since the last reply.
struct Reply: Codable {
    var result: String?
    var error: String?
    var navigations: [NavigationUpdate] = []
    var tasks: [TaskResult] = []
}

struct NavigationUpdate: Codable {
    struct Stacks: Codable {
        var tabs: [Tab]
        var selectedTab: Int
        var link: String
    }

    struct Tab: Codable {
        var title: String
        var symbol: String
        var entries: [OpenEntry]
    }

    struct OpenEntry: Codable {
        var id: Entry.ID
        var screen: String
        var presentation: Presentation
    }

    struct ScreenUpdate: Codable {
        var entry: Entry.ID
        /// The whole State at first, as JSON.
        var state: String?
        /// After that a ``StatePatch``, if it has changed.
        var patch: String?
        var messages: [String]
        var dialog: Dialog?
    }

    var handle: Handle
    /// Nil if they are as they were.
    var stacks: Stacks?
    var screens: [ScreenUpdate]
}

struct TaskResult: Codable {
    var handle: Handle
    /// The path of a picture, or the outcome of work in the background.
    var value: String?
    var error: String?
}

struct BridgeError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}
