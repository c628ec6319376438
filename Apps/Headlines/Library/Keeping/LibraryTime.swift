import Foundation
import TandemDatabase

/// The time, as far as the library believes the device's clock.
///
/// A clock that jumps may be wrong, or the user may have been away. So the library goes on from the last time that it
/// believed, until the clock has either come back or kept its new time for a while.
struct LibraryTime {
    private static let day: TimeInterval = 86400
    /// A step from one reading of the clock to the next that is no jump.
    private static let believableStep = -day...10 * day

    /// What the device says.
    let clock: Date
    /// The time by which articles age.
    let believed: Date

    /// Whether the clock says that it is earlier than it has been.
    var isBehind: Bool { clock < believed - Self.day }

    /// What to store as the time of reading or of arrival. One that proves to be in the future is corrected later.
    var stamp: Date { isBehind ? .distantFuture : clock }

    /// Takes note of what the clock says.
    static func at(_ clock: Date, in db: Connection) throws -> LibraryTime {
        let stored = try db.fetchOne("SELECT believed, jumpedTo FROM clock") {
            (believed: $0.date(0), jumpedTo: $0.isNull(1) ? nil : $0.date(1))
        }
        var believed = stored?.believed ?? clock
        var jumpedTo = stored?.jumpedTo
        if let jump = jumpedTo {
            let held = clock.timeIntervalSince(jump)
            let needed = holdNeeded(forJumpOf: jump.timeIntervalSince(believed))
            let hasJumpedAgain = held < -day || held > needed + 100 * day
            let isBack = believableStep.contains(clock.timeIntervalSince(believed))
            if !hasJumpedAgain, !isBack, held >= needed { believed = jump }
            if hasJumpedAgain || held >= needed { jumpedTo = nil }
        }
        if believableStep.contains(clock.timeIntervalSince(believed)) {
            if stored?.jumpedTo != nil { try correctFutureTimes(now: clock, in: db) }
            believed = clock
            jumpedTo = nil
        } else if jumpedTo == nil {
            jumpedTo = clock
        }
        // An hour is exact enough, and spares most transactions a page.
        let isStored = stored.map { abs(believed.timeIntervalSince($0.believed)) < 3600 && $0.jumpedTo == jumpedTo }
        if isStored != true { try db.execute("REPLACE INTO clock VALUES (1, \(believed), \(jumpedTo))") }
        return LibraryTime(clock: clock, believed: believed)
    }

    /// The longer a jump forward, the likelier that it is a mistake. One backward can only be a correction.
    private static func holdNeeded(forJumpOf length: TimeInterval) -> TimeInterval {
        length < 0 ? 30 * day : length / 100
    }

    /// Brings back to the present whatever was stored while the clock was wrong.
    private static func correctFutureTimes(now: Date, in db: Connection) throws {
        let future = now + day
        try db.execute("UPDATE articles SET readAt = \(now) WHERE readAt > \(future)")
        try db.execute("UPDATE articles SET arrivedAt = \(now) WHERE arrivedAt > \(future)")
        try db.execute("UPDATE feeds SET updatedAt = \(now) WHERE updatedAt > \(future)")
        var ranks = Rank.Allocator()
        let early = try db.fetchAll(Int64.self, "SELECT rank FROM articles WHERE rank > \(Rank.first(at: future))")
        for old in early.sorted() {
            let new = try ranks.next(at: now, in: db)
            try db.execute("UPDATE articles SET rank = \(new) WHERE rank = \(old)")
            try SearchIndexer.move(rank: old, to: new, in: db)
        }
    }
}
