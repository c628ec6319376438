import HeadlinesLibrary
import TandemScreens

/// A link names the stack above the sidebar, a route after another: `/feed/3/article/120/settings`.
extension HeadlinesCoordinator {
    private nonisolated static let plainRoutes: [String: Route] = [
        "today": .timeline(source: .today), "unread": .timeline(source: .unread),
        "starred": .timeline(source: .starred),
        "all": .timeline(source: .all), "add": .addFeed, "settings": .settings, "sign-in": .signIn,
        "hidden": .hidden, "go": .goTo, "care": .feedCare, "about": .about,
    ]

    /// Where another app's Share leads, with `url`, `text` and `title`.
    package nonisolated static let shareLink = Link(path: ["share"])

    /// The stack for a link. The empty link leads to the top headlines or, with no key, to Unread.
    public func routes(for link: Link) -> [Route]? {
        if link.path.isEmpty { return [.sidebar, .timeline(source: engine.home)] }
        if link.path == ["feeds"] { return [.sidebar] }
        var routes = [Route.sidebar]
        var rest = link.path[...]
        while let word = rest.popFirst() {
            guard routes.count < 8, let route = Self.route(word, &rest, query: link.query, after: routes) else {
                return nil
            }
            if case .article = route, routes.count == 1 { routes.append(.timeline(source: .all)) }
            routes.append(route)
        }
        return routes
    }

    /// A `feed:` address is offered for subscribing, and a file for importing. Only the shell ever reads the file.
    public func routes(forAddress address: String) -> [Route]? {
        switch address.prefix(while: { $0 != ":" }).lowercased() {
        case "feed": [.sidebar, .shared(address: address)]
        case "file", "content": [.sidebar, .opened(file: address)]
        default: nil
        }
    }

    /// The link for a stack.
    public func link(for routes: [Route]) -> Link { Self.link(for: routes) }

    nonisolated static func link(for routes: [Route]) -> Link {
        var link = Link(path: routes == [.sidebar] ? ["feeds"] : [])
        for route in routes {
            switch route {
            case .timeline(.headlines(let category)): link.path += ["headlines", category]
            case .timeline(.newsSearch(let words)): link.path += ["newsapi", words]
            case .timeline(.feed(let id)): link.path += ["feed", String(id)]
            case .timeline(.folder(let name)): link.path += ["folder", name]
            case .article(let id, _): link.path += ["article", String(id)]
            case .editFeed(let id): link.path += ["edit", String(id)]
            case .search(let text):
                link.path.append("search")
                link.query["q"] = text.isEmpty ? nil : text
            case .searchIn(let source, let text):
                link.path += ["search-in"] + self.link(for: [.timeline(source: source)]).path
                link.query["q"] = text.isEmpty ? nil : text
            case .editFolder(let name): link.path += ["edit-folder", name]
            case .shared(let address):
                link.path += shareLink.path
                link.query["url"] = address
            case .opened: link.path.append("add")
            default: link.path += Self.plainRoutes.filter { $0.value == route }.keys
            }
        }
        return link
    }

    private static func route(
        _ word: String, _ rest: inout ArraySlice<String>, query: [String: String], after routes: [Route]
    ) -> Route? {
        if let route = plainRoutes[word] { return route }
        if word == "search" { return .search(text: query["q"] ?? "") }
        if [word] == shareLink.path { return sharedAddress(in: query).map(Route.shared) ?? .addFeed }
        guard let value = rest.popFirst() else { return nil }
        if word == "search-in" {
            guard value != word, case .timeline(let source) = route(value, &rest, query: query, after: routes) else {
                return nil
            }
            return source.isNews ? nil : .searchIn(source: source, text: query["q"] ?? "")
        }
        let source = if case .timeline(let source) = routes.last { source } else { Source.all }
        return switch word {
        case "headlines" where News.categories.contains(value): .timeline(source: .headlines(category: value))
        case "newsapi": .timeline(source: .newsSearch(words: value))
        case "folder": .timeline(source: .folder(name: value))
        case "feed": Int64(value).map { .timeline(source: .feed(id: $0)) }
        case "article": Int64(value).map { .article(id: $0, source: source) }
        case "edit": Int64(value).map { .editFeed(id: $0) }
        case "edit-folder": .editFolder(name: value)
        default: nil
        }
    }

    /// Many apps share an address as part of a text.
    private static func sharedAddress(in query: [String: String]) -> String? {
        let texts = ["url", "text", "title"].compactMap { query[$0] }
        return texts.compactMap(address).first
    }

    private static func address(in text: String) -> String? {
        guard var address = text.firstMatch(of: /https?:\/\/[^\s<>"“”«»「」『』（）、。，]+/.ignoresCase())?.output else {
            return nil
        }
        let isInSentence = address != text
        while isInSentence, let last = address.last {
            let closesSentencesBracket = last == ")" && !address.contains("(")
            guard ".,;:!?'’".contains(last) || closesSentencesBracket else { break }
            address.removeLast()
        }
        return String(address)
    }
}

extension Source {
    /// The deep link to its timeline.
    package var link: Link { HeadlinesCoordinator.link(for: [.sidebar, .timeline(source: self)]) }
}
