import HeadlinesLibrary
import TandemScreens

@MainActor
protocol AboutNavigator: AnyObject {
    func close()
}

/// The version, what leaves the device, and the licences of what the app is made of.
public struct AboutScreen: Screen {
    /// What About shows.
    public struct State: Codable, Equatable, Sendable {
        /// Such as "Headlines 1.0".
        public var version = "Headlines \(Library.version)"
        /// What leaves the device, a paragraph each.
        public var privacy = Privacy.paragraphs
        /// The notices that must go with the app.
        public var licences = Licence.all

        package init() {}
    }

    /// What the user does in About.
    public enum Intent: Codable, Equatable, Sendable {
        /// Closed it.
        case closed
    }

    /// It never changes.
    public let initialState = State()
    weak var navigator: (any AboutNavigator)?

    /// Closes the screen.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> { .navigate { navigator?.close() } }
}
