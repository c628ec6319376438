import Foundation
import Observation
import TandemScreens

/// An entry as a value in a navigation path. It holds its Store, so a closed screen can draw while it slides away.
struct Stop: Hashable, Identifiable, Sendable {
    let id: Int
    let store: any HostedStore

    @MainActor init(_ entry: Entry) {
        id = entry.id
        store = entry.hostedStore
    }

    static func == (first: Stop, second: Stop) -> Bool { first.id == second.id }
    func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

/// Shows a `Navigation` as SwiftUI sees one, in layers: a root, a path above it, and a sheet that is the next root.
@MainActor @Observable
final class Presenter {
    let navigation: Navigation
    /// The first of the entries that have left a path but are still on screen, so that the move may yet be undone.
    private var leaving: Stop.ID?
    /// The views that show each entry. A new one can appear before the old has gone, and either may say so twice.
    @ObservationIgnored private var views: [Stop.ID: Set<UUID>] = [:]

    /// With nothing saved, it begins at `startLink`.
    init(_ engine: some AppEngine, restoring saved: Data? = nil, startLink: String? = nil) {
        navigation = Navigation(engine, restoring: saved)
        if saved == nil, let startLink { navigation.open(link: startLink) }
    }

    // MARK: What to draw

    func root(ofTab index: Int) -> Stop? { navigation.tabs.dropFirst(index).first?.entries.first.map(Stop.init) }

    func path(above root: Stop) -> [Stop] { Array(pushed(above: root).prefix { $0.id != leaving }) }

    /// The screens that stand side by side in `count` columns. Any further ones are a path above the last.
    func columns(from root: Stop, count: Int) -> [Stop] { Array(([root] + path(above: root)).prefix(count)) }

    /// A sheet covers the whole window, so only the selected tab shows its own.
    func sheet(above root: Stop) -> Stop? {
        entries(above: root.id, in: navigation.entries).first { $0.presentation == .modal }.map(Stop.init)
    }

    /// Whether a swipe would close a screen that has a question, which SwiftUI gives no chance to ask.
    func asksBeforeClosing(_ sheet: Stop) -> Bool {
        sheet.store.asksBeforeClosing || entries(above: sheet.id).contains { $0.hostedStore.asksBeforeClosing }
    }

    // MARK: What SwiftUI reports

    /// A path can only go back, or return to what it was. Any other is out of date, and is ignored.
    func setPath(_ path: [Stop], above root: Stop) {
        let pushed = pushed(above: root)
        guard pushed.starts(with: path) else { return }
        if !pushed.contains(where: { $0.id == leaving }) { closeLeaving() }
        leaving = pushed.dropFirst(path.count).first?.id
        closeLeavingIfHidden()
    }

    /// Does nothing if the sheet went away because another took its place, or another tab was selected.
    func dismiss(_ sheet: Stop) {
        if navigation.entries.contains(where: { $0.id == sheet.id }) { navigation.close(sheet.id) }
    }

    /// Opens the oldest link that waits, unless the user is busy in a sheet.
    func openNextLink(from inbox: LinkInbox) {
        guard !navigation.entries.contains(where: { $0.presentation == .modal }) else { return }
        if let link = inbox.take() { navigation.open(link: link) }
    }

    func view(_ view: UUID, appearedFor stop: Stop) {
        views[stop.id, default: []].insert(view)
        stop.store.appear()
    }

    func view(_ view: UUID, disappearedFor stop: Stop) {
        views[stop.id]?.remove(view)
        guard views[stop.id]?.isEmpty == true else { return }
        views[stop.id] = nil
        stop.store.disappear()
        closeLeavingIfHidden()
    }

    private func closeLeavingIfHidden() {
        guard let leaving, views[leaving] == nil, entries(above: leaving).allSatisfy({ views[$0.id] == nil })
        else { return }
        closeLeaving()
    }

    private func closeLeaving() {
        if let id = leaving.take() { navigation.close(id) }
    }

    private func pushed(above root: Stop) -> [Stop] {
        entries(above: root.id).prefix { $0.presentation == .push }.map(Stop.init)
    }

    private func entries(above id: Stop.ID) -> [Entry] {
        navigation.tabs.flatMap { entries(above: id, in: $0.entries) }
    }

    private func entries(above id: Stop.ID, in stack: [Entry]) -> [Entry] {
        Array(stack.drop { $0.id != id }.dropFirst())
    }
}
