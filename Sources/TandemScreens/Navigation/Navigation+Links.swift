import TandemEssentials

extension Navigation {
    /// The deep link to what is shown, such as `/feed/3`. A child flow shows as the route that opened it.
    public var link: String { link(to: entries.last?.id ?? 0) }

    /// The deep link to the shown stack as far as this entry.
    package func link(to id: Entry.ID) -> String {
        let stack = entries.prefix((entries.firstIndex { $0.id == id } ?? 0) + 1)
        return linkForRoutes(stack.filter { $0.owner === root }.map(\.route)).description
    }

    /// Goes to a deep link, and returns whether it meant anything.
    ///
    /// Screens that are open already and are on the way stay as they are, so a browser's Back loses nothing. A link
    /// to a tab that is not there until the user signs in is followed then.
    @discardableResult
    public func open(link text: String) -> Bool {
        if pendingStart.isWaiting {
            pendingStart.link = text
            return true
        }
        if let routes = routesForAddress(text) { return open(routes) }
        guard let routes = routesForLink(Link(text)) else { return false }
        if rootFollower != nil, tab(beginningWith: routes.first) == nil {
            pendingStart.link = text
            return true
        }
        if linkForRoutes(routes).description == link, entries.filter({ $0.owner === root }).count == routes.count {
            return true
        }
        return open(routes)
    }

    /// Goes to a stack of the root coordinator's routes, given as a JSON array.
    package func open(routesJSON: Data) -> Bool { root.decodeList(routesJSON).map(open) ?? false }

    private func open(_ routes: [any Codable & Hashable & Sendable]) -> Bool {
        guard let tab = tab(beginningWith: routes.first) else { return false }
        let kept = zip(tabs[tab].entries, routes).prefix { $0.leads(to: $1, in: root) }.map(\.0)
        let added = routes.dropFirst(kept.count).compactMap { makeEntry($0, in: root) }
        setEntries(kept + added, of: tab)
        selectTab(tab)
        return true
    }

    private func tab(beginningWith route: (any Codable & Hashable & Sendable)?) -> Int? {
        guard let route else { return nil }
        return tabs.firstIndex { $0.entries[0].leads(to: route, in: root) }
    }
}
