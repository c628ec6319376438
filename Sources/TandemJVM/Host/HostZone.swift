import TandemEssentials

/// The user's time zone as Java has it, spelt out so that native code needs no database of zones.
struct HostZone: Codable {
    struct Change: Codable {
        /// In seconds since 1970.
        var time: Double
        var offset: Int
    }

    /// How many seconds its clocks were ahead of UTC before the first change.
    var offset: Int
    /// The oldest first.
    var changes: [Change]

    var zone: Zone {
        Zone { date in changes.last { $0.time <= date.timeIntervalSince1970 }?.offset ?? offset }
    }
}
