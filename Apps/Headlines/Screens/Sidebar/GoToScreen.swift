import HeadlinesLibrary
import TandemDatabase
import TandemScreens

/// Finds a list, a folder or a feed by a few letters of its name.
public struct GoToScreen: Screen {
    /// What it shows.
    public struct State: Codable, Equatable, Sendable {
        /// What has been typed.
        public var text = ""
        /// The best matches, the best first.
        public var matches: [SidebarItem] = []
        /// Whether the feeds have been read.
        public var isLoaded = false
    }

    /// What the user does.
    public enum Intent: Codable, Equatable, Sendable {
        /// Changed the text.
        case typed(text: String)
        /// Chose a match.
        case selected(source: Source)
        /// Asked for the best match.
        case submitted
    }

    private struct Place {
        let item: SidebarItem
        let words: [String]
    }

    @MainActor private final class Places {
        var all: [Place] = []
    }

    private static let mostMatches = 12

    /// Nothing yet.
    public let initialState = State()
    private let library: Library
    private let finish: @MainActor (Source) -> Void
    private let places = Places()

    init(library: Library, finish: @escaping @MainActor (Source) -> Void) {
        self.library = library
        self.finish = finish
    }

    /// Reads the feeds.
    public func start(_ state: inout State) -> Effect<Self> {
        .run { update in
            defer { update { match(&$0) } }
            let feeds = try await library.subscriptions.all()
            let folders = Dictionary(grouping: feeds, by: \.folder).compactMap { name, feeds in
                name.map { SidebarItem(folder: $0, count: feeds.map(\.unread).reduce(0, +)) }
            }
            let lists = SidebarItem.standing(try await library.summaries.counts.current)
            let items = lists + folders.sorted { $0.title < $1.title } + feeds.map(SidebarItem.init)
            places.all = items.map { Place(item: $0, words: Self.words(in: $0.title)) }
        }
    }

    /// Narrows the matches, or goes to one.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .typed(let text):
            state.text = text
            if state.isLoaded { match(&state) }
            return .none
        case .selected(let source):
            return .navigate { finish(source) }
        case .submitted:
            return state.matches.first.map { item in .navigate { finish(item.source) } } ?? .none
        }
    }

    private func match(_ state: inout State) {
        let typed = Self.words(in: String(state.text.prefix(200)))
        let ranked = places.all.compactMap { place in
            Self.distance(of: place.words, from: typed).map { ($0, place.item) }
        }
        state.matches = ranked.sorted { $0.0 < $1.0 }.prefix(Self.mostMatches).map(\.1)
        state.isLoaded = true
    }

    /// Nearest is the whole name, then its start, then the starts of its words, and last any part of it.
    private static func distance(of name: [String], from typed: [String]) -> Int? {
        let whole = name.joined()
        if name == typed { return 0 }
        if whole.hasPrefix(typed.joined()) { return 1 }
        if typed.allSatisfy({ start in name.contains { $0.hasPrefix(start) } }) { return 2 }
        return typed.allSatisfy({ whole.contains($0) }) ? 3 : nil
    }

    private static func words(in text: String) -> [String] { SearchQuery.words(in: text).map(\.word) }
}
