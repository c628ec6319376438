import TandemEssentials

extension Navigation {
    private struct Saved: Codable {
        var selectedTab: Int
        var lastID: Int
        var stacks: [[SavedEntry]]
    }

    private struct SavedEntry: Codable {
        var id: Entry.ID
        var route: String
        /// Which coordinator the route belongs to: 0 for the root, then the child flows under it in the order opened.
        var owner: Int
        var opener: Entry.ID?
    }

    /// The stacks as data, for restoring after the process has ended. Screens load their own content again.
    public func saved() throws -> Data {
        if let saved = pendingStart.saved { return saved }
        let stacks = try tabs.map { tab in
            let flows = [root] + tab.entries.flatMap(\.flows)
            return try tab.entries.map { entry in
                SavedEntry(
                    id: entry.id, route: String(decoding: try Wire.encode(entry.route), as: UTF8.self),
                    owner: flows.firstIndex { $0 === entry.owner } ?? 0, opener: entry.opener)
            }
        }
        return try Wire.encode(Saved(selectedTab: selectedTab, lastID: lastID, stacks: stacks))
    }

    /// An app must open whatever was saved, so a stack is cut short at the first entry that no longer makes sense.
    func restore<Route: Codable & Hashable & Sendable>(_ data: Data?, tabs declared: [Tab<Route>]) {
        var saved = data.flatMap { try? Wire.decode(Saved.self, from: $0) }
        let ids = saved?.stacks.joined().map(\.id) ?? []
        if Set(ids).count != ids.count || !(ids + [saved?.lastID ?? 0]).allSatisfy({ (0..<1 << 30).contains($0) }) {
            saved = nil
        }
        lastID = max(lastID, saved?.lastID ?? 0, saved == nil ? 0 : ids.max() ?? 0)
        tabs = declared.enumerated().map { index, tab in
            var entries = restore(saved?.stacks.dropFirst(index).first ?? [])
            if entries.first?.leads(to: tab.root, in: root) != true {
                entries = makeEntry(tab.root, in: root).map { [$0] } ?? []
            }
            return TabStack(title: tab.title, symbol: tab.symbol, entries: entries)
        }
        if let index = saved?.selectedTab, tabs.indices.contains(index) { selectedTab = index }
    }

    private func restore(_ stack: [SavedEntry]) -> [Entry] {
        var flows = [root]
        var entries: [Entry] = []
        for saved in stack {
            guard flows.indices.contains(saved.owner), let route = flows[saved.owner].decode(Data(saved.route.utf8)),
                var entry = makeEntry(route, in: flows[saved.owner], id: saved.id)
            else { break }
            entry.opener = saved.opener
            entries.append(entry)
            flows += entry.flows
        }
        return entries
    }
}
