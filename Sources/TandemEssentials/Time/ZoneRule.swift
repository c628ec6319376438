/// When a zone's clocks change each year, from text such as `CET-1CEST,M3.5.0,M10.5.0/3`.
struct ZoneRule: Sendable {
    /// Such as `M3.5.0/3`: in March, on the fifth or last Sunday, at three.
    private struct Change {
        let month: Int
        let week: Int
        /// Sunday is 0.
        let weekday: Int
        let secondsAfterMidnight: Int

        init?(_ text: Substring) {
            let halves = text.dropFirst().split(separator: "/")
            let numbers = halves.first?.split(separator: ".").compactMap { Int($0) } ?? []
            guard text.hasPrefix("M"), numbers.count == 3 else { return nil }
            month = numbers[0]
            week = numbers[1]
            weekday = numbers[2]
            secondsAfterMidnight = halves.count > 1 ? ZoneRule.seconds(halves[1]) : 2 * 3600
        }

        func date(in year: Int, offsetBefore: Int) -> Date {
            let day = DateComponents(
                year: year, month: month, weekday: weekday + 1, weekdayOrdinal: week == 5 ? -1 : week)
            return (Calendar.utc.date(from: day) ?? .distantPast) + Double(secondsAfterMidnight - offsetBefore)
        }
    }

    private let standardOffset: Int
    private let summerOffset: Int
    private let changes: [Change]

    init?(_ text: String) {
        let parts = text.replacing(/<[^>]*>/, with: "Name").split(separator: ",")
        // The text gives how far UTC is ahead of the zone.
        let offsets = parts.first?.split(whereSeparator: \.isLetter).map { -Self.seconds($0) } ?? []
        guard let standard = offsets.first else { return nil }
        standardOffset = standard
        summerOffset = offsets.count > 1 ? offsets[1] : standard + 3600
        changes = parts.dropFirst().compactMap(Change.init)
    }

    func offset(at date: Date) -> Int {
        guard changes.count == 2 else { return standardOffset }
        let year = Calendar.utc.component(.year, from: date)
        let start = changes[0].date(in: year, offsetBefore: standardOffset)
        let end = changes[1].date(in: year, offsetBefore: summerOffset)
        let isSummer = start < end ? (start..<end).contains(date) : !(end..<start).contains(date)
        return isSummer ? summerOffset : standardOffset
    }

    /// Reads `-3`, `5:30` or `1:02:03`.
    private static func seconds(_ text: Substring) -> Int {
        let numbers = text.split(separator: ":").map { abs(Int($0) ?? 0) }
        let total = zip(numbers, [3600, 60, 1]).map(*).reduce(0, +)
        return text.hasPrefix("-") ? -total : total
    }
}
