import Foundation
import TandemScreens

extension Contacts: KeepingEngine {
    /// The favourites and the first of the stored people, in both lists and one by one.
    public func screensWorthKeeping() async throws -> KeptScreens {
        let favourites = try await directory.search("", favouritesOnly: true).observe(size: .max).current.rows
        let everyone = try await directory.everyone.observe(size: .max).current.rows
        let wanted = favourites + everyone.filter { !$0.isFavourite }
        let kept = Array(wanted.prefix(KeptScreens.rowLimit))
        let ids = Set(kept.map(\.person.id))
        let inOrder = everyone.filter { ids.contains($0.person.id) }
        let byName = kept.sorted { $0.person.name.lowercased() < $1.person.name.lowercased() }

        var screens = KeptScreens(one: "person", many: "people")
        screens.leftOutCount = wanted.count - kept.count
        screens.add(
            PeopleScreen.self, .init(favouritesOnly: false, isSample: isSample, showing: inOrder), at: Link("/"),
            rowsAt: Link("/people"))
        screens.add(
            PeopleScreen.self, .init(favouritesOnly: true, isSample: isSample, showing: byName),
            at: Link("/favourites"), rowsAt: Link("/favourites"), showing: .starred)
        screens.addDetails(PersonScreen.self, of: kept.map(\.person.id)) {
            try await directory.contact($0).current.map(PersonScreen.State.init)
        }
        return screens
    }

    /// Makes someone a favourite or no longer one, unless the user has changed that since `time`.
    public func apply(_ mark: RowMark, madeAt time: Date) async throws -> Bool? {
        guard mark.name == RowMark.starred else { return nil }
        return try await directory.setFavourite(mark.id, to: mark.isOn, madeAt: time)
    }
}
