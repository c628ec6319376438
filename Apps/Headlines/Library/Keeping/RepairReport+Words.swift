import TandemDatabase
import TandemEssentials

extension RepairReport {
    /// The tables of what the user has made, with a word for one row of each.
    private static let nouns = [
        (table: "feeds", noun: "feed"), (table: "muteRules", noun: "mute rule"),
        (table: "tandemOutbox", noun: "unsent change"), (table: "account", noun: "account"),
    ]

    var gainsFromSnapshot: String? {
        var gains = (Self.nouns + [("articles", "starred article")]).compactMap { table, noun in
            rowsFromSnapshot[table]?.counting(noun)
        }
        if rowsFromSnapshot["preferences"] != nil { gains.append("your settings") }
        guard let snapshotDate, !gains.isEmpty else { return nil }
        return "From the snapshot of \(snapshotDate.formatted(.iso8601)): \(gains.joined(separator: ", "))."
    }

    func losses(besides leftovers: Mending.Leftovers) -> String {
        guard !damagedTables.isEmpty else { return "Every row could be read." }
        var losses = Self.nouns.compactMap { lostRows[$0.table]?.counting($0.noun) }
        if let count = lostRows["articles"] {
            losses.append("\(count.counting("article")) (\(lostRows["starredByRank"] ?? 0) starred)")
        }
        let cutCount = leftovers.bareCount + (partialRows["bodies"] ?? 0)
        if cutCount > 0 { losses.append("some of the text of \(cutCount.counting("article"))") }
        if partialRows["preferences"] != nil {
            losses.append("your settings (nothing is pruned until you set a limit)")
        }
        if leftovers.lacksAccount { losses.append("your sign-in (sign in again to go on syncing)") }
        let known = losses.isEmpty ? "" : "Lost: \(losses.joined(separator: ", ")). "
        let unknown = uncertainKinds.isEmpty ? "" : "Some \(uncertainKinds.joined(separator: ", ")) may be gone. "
        guard !(known + unknown).isEmpty else { return "Nothing that you keep was lost." }
        return known + unknown + "The next refresh brings back the articles that your feeds still have."
    }

    /// What a damaged table may have held that nothing else records.
    private var uncertainKinds: [String] {
        let articles = damagedTables.contains("articles") && lostRows["articles"] == nil ? ["articles"] : []
        let own = Self.nouns.filter { damagedTables.contains($0.table) && $0.table != "account" }
        return articles + own.map { snapshotDate == nil ? "\($0.noun)s" : "recent \($0.noun)s" }
    }
}
