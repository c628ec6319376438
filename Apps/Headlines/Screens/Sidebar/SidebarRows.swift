import HeadlinesLibrary

/// Keeps the sidebar's rows. They are laid out when the feeds change; reading an article touches only its feed's row.
@MainActor
final class SidebarRows {
    typealias State = SidebarScreen.State

    /// Where a feed's row is in the State.
    private struct Position {
        let folder: Int?
        let index: Int
    }

    private var positions: [Int64: Position] = [:]
    private var counts: [Summaries.Tally.Feed] = []

    func show(_ outline: Summaries.Outline, _ state: inout State) {
        positions = [:]
        state.folders = []
        state.feeds = []
        state.hidesReadFeeds = outline.hidesReadFeeds
        let firstSteps = "No feeds yet. Add a site, pick a starter feed, or import those of another reader."
        state.welcome = outline.feeds.isEmpty ? firstSteps : nil
        for feed in outline.feeds { add(feed, collapsed: outline.collapsedFolders, &state) }
        let latest = Dictionary(uniqueKeysWithValues: counts.map { ($0.id, $0.unread) })
        for feed in outline.feeds { setCount(latest[feed.id] ?? feed.unread, of: feed.id, &state) }
    }

    func show(_ tally: Summaries.Tally, _ state: inout State) {
        state.lists = SidebarItem.standing(tally.counts)
        for (index, feed) in tally.feeds.enumerated() where index >= counts.count || counts[index] != feed {
            setCount(feed.unread, of: feed.id, &state)
        }
        counts = tally.feeds
    }

    /// The feeds of a folder come one after another.
    private func add(_ feed: HeadlinesLibrary.Subscription, collapsed: Set<String>, _ state: inout State) {
        guard let name = feed.folder else {
            positions[feed.id] = Position(folder: nil, index: state.feeds.count)
            return state.feeds.append(SidebarItem(feed))
        }
        if state.folders.last?.item.title != name {
            let row = SidebarItem(folder: name, count: 0)
            state.folders.append(SidebarFolder(item: row, feeds: [], isCollapsed: collapsed.contains(name)))
        }
        let last = state.folders.count - 1
        positions[feed.id] = Position(folder: last, index: state.folders[last].feeds.count)
        state.folders[last].feeds.append(SidebarItem(feed))
        state.folders[last].item.count += feed.unread
    }

    private func setCount(_ count: Int, of id: Int64, _ state: inout State) {
        guard let position = positions[id] else { return }
        let hidesRead = state.hidesReadFeeds
        guard let folder = position.folder else {
            return state.feeds[position.index].setCount(count, hidesRead: hidesRead)
        }
        let change = count - state.folders[folder].feeds[position.index].count
        state.folders[folder].feeds[position.index].setCount(count, hidesRead: hidesRead)
        state.folders[folder].item.setCount(state.folders[folder].item.count + change, hidesRead: hidesRead)
    }
}

extension SidebarItem {
    fileprivate mutating func setCount(_ count: Int, hidesRead: Bool) {
        self.count = count
        isHidden = hidesRead && count == 0
    }
}
