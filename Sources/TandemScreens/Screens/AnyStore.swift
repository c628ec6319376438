import TandemEssentials

/// Receives the lines of an opt-in log.
public typealias Log = @Sendable (String) -> Void

/// A ``Store`` of some screen. Cast it to pick a view: `case let store as Store<Timeline>`.
@MainActor
public protocol AnyStore: AnyObject, Sendable {
    /// Where the Store is in its life.
    var lifecycle: Lifecycle { get }
    /// Says that a view shows the screen.
    func appear()
    /// Says that no view shows the screen.
    func disappear()
    /// Shows a notice on the screen.
    func post(_ text: String)
    /// Calls `changed` now, and after each change of state or dialog and each new message.
    func watch(_ changed: @escaping @MainActor () -> Void) -> Subscription
}

/// What a navigation and the shells that speak JSON need of a Store.
@MainActor
package protocol HostedStore: AnyStore {
    /// The name of the screen's type.
    var screenName: String { get }
    var navigate: (@MainActor () -> Void) -> Void { get set }
    var dialog: Dialog? { get }
    var asksBeforeClosing: Bool { get }
    func answer(_ id: Dialog.ID, isConfirmed: Bool)
    func askToClose(then close: @escaping @MainActor () -> Void)
    func setForeground(_ isForeground: Bool)
    func setOnline(_ isOnline: Bool)
    func destroy()
    var anyState: any Equatable & Encodable { get }
    func encodedState() throws -> Data
    /// A ``Message`` as JSON.
    func takeEncodedMessage() throws -> Data?
    func send(json: Data) throws
}

extension Store: HostedStore {
    package var screenName: String { Self.name }
    package var anyState: any Equatable & Encodable { state }
    package func encodedState() throws -> Data { try Wire.encode(state) }
    package func takeEncodedMessage() throws -> Data? { try takeMessage().map { try Wire.encode($0) } }
    package func send(json: Data) throws { send(try Wire.decode(S.Intent.self, from: json)) }
}
