import TandemDatabase
import TandemEssentials

/// The time, as far as the library believes the device's clock.
///
/// A clock that jumps may be wrong, or the user may have been away. So the library goes on from the last time that it
/// believed, until the clock has either come back or kept its new time for a while.
struct LibraryTime {
    private enum JumpStanding {
        /// The clock has yet to keep its new time for long enough.
        case open
        case confirmed
        /// The clock has jumped somewhere else, which says nothing for this jump.
        case abandoned
    }

    private static let day: TimeInterval = 86400
    /// How much later than needed a reading may come and still confirm a jump.
    private static let longestAbsence = 100 * day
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
        if let jump = jumpedTo, !isBelievable(clock, after: believed) {
            switch standing(ofJumpFrom: believed, to: jump, at: clock) {
            case .open: break
            case .confirmed:
                believed = jump
                jumpedTo = nil
            case .abandoned: jumpedTo = nil
            }
        }
        if isBelievable(clock, after: believed) {
            if stored?.jumpedTo != nil { try correctFutureTimes(now: clock, in: db) }
            believed = clock
            jumpedTo = nil
        } else if jumpedTo == nil {
            jumpedTo = clock
        }
        // An hour is exact enough, and spares most transactions a page.
        let isStored =
            stored.map { abs(believed.timeIntervalSince($0.believed)) < 3600 && $0.jumpedTo == jumpedTo } ?? false
        if !isStored { try db.execute("REPLACE INTO clock VALUES (1, \(believed), \(jumpedTo))") }
        return LibraryTime(clock: clock, believed: believed)
    }

    private static func isBelievable(_ clock: Date, after believed: Date) -> Bool {
        believableStep.contains(clock.timeIntervalSince(believed))
    }

    private static func standing(ofJumpFrom believed: Date, to jump: Date, at clock: Date) -> JumpStanding {
        let length = jump.timeIntervalSince(believed)
        // The longer a jump forward, the likelier that it is a mistake. One backward can only be a correction.
        let neededHold = length < 0 ? 30 * day : length / 100
        let held = clock.timeIntervalSince(jump)
        guard (-day...neededHold + longestAbsence).contains(held) else { return .abandoned }
        return held >= neededHold ? .confirmed : .open
    }

    /// Brings back to the present whatever was stored while the clock was wrong.
    private static func correctFutureTimes(now: Date, in db: Connection) throws {
        let future = now + day
        try db.execute("UPDATE articles SET readAt = \(now) WHERE readAt > \(future)")
        try db.execute("UPDATE articles SET arrivedAt = \(now) WHERE arrivedAt > \(future)")
        try db.execute("UPDATE health SET updatedAt = \(now) WHERE updatedAt > \(future)")
        var ranks = Rank.Allocator()
        let early = try db.fetchAll(Int64.self, "SELECT rank FROM articles WHERE rank > \(Rank.first(at: future))")
        for old in early.sorted() {
            let new = try ranks.next(at: now, in: db)
            try db.execute("UPDATE articles SET rank = \(new) WHERE rank = \(old)")
        }
    }
}
