/// How an entry is shown.
public enum Presentation: String, Codable, Sendable {
    /// Above the one before it, in the same stack.
    case push
    /// As a sheet or dialog, which also holds the entries pushed after it.
    case modal
}

/// One open screen in a stack.
@MainActor
public struct Entry: Identifiable {
    /// Never used twice in one navigation, and kept when the stack is restored.
    public nonisolated let id: Int
    /// How it is shown.
    public let presentation: Presentation
    /// The screen's Store, which lives as long as the entry.
    public var store: any AnyStore { hostedStore }

    package let hostedStore: any HostedStore
    package let route: any Codable & Hashable & Sendable
    /// The coordinator that `route` belongs to.
    let owner: Flow
    /// The child coordinators that begin here, outermost first.
    let flows: [Flow]
    /// The entry that asked for a modal one, which need not be the entry right under it.
    var opener: ID?

    func leads(to other: any Hashable, in flow: Flow) -> Bool {
        owner === flow && AnyHashable(route) == AnyHashable(other)
    }
}

/// One tab and its entries.
@MainActor
public struct TabStack {
    /// The tab's title.
    public let title: String
    /// The name of the tab's icon.
    public let symbol: String
    /// The open screens, the root first. There is always at least one.
    public internal(set) var entries: [Entry]
}
