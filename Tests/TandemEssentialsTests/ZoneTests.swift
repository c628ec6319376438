import Foundation
import Testing

@testable import TandemEssentials

struct ZoneTests {
    /// Every five days and an hour, from 1996 to 2021: years whose rules no update to the database will change.
    private static let moments = stride(from: 820_000_000.0, to: 1_630_000_000, by: 435_600).map {
        Date(timeIntervalSince1970: $0)
    }

    @Test(arguments: ["Europe/Paris", "America/New_York", "Pacific/Auckland", "Asia/Kolkata", "America/Sao_Paulo"])
    func theDatabaseIsReadAsICUHasIt(name: String) throws {
        let expected = try #require(TimeZone(identifier: name))
        let file = try #require(ZoneFile.named(name))
        #expect(Self.moments.map(file.offset) == Self.moments.map(expected.secondsFromGMT))
    }

    @Test(arguments: [
        ("CET-1CEST,M3.5.0,M10.5.0/3", "Europe/Paris"), ("EST5EDT,M3.2.0,M11.1.0", "America/New_York"),
        ("<+1030>-10:30<+11>-11,M10.1.0,M4.1.0", "Australia/Lord_Howe"), ("IST-5:30", "Asia/Kolkata"),
        ("IST-1GMT0,M10.5.0,M3.5.0/1", "Europe/Dublin"), ("NST3:30NDT,M3.2.0,M11.1.0", "America/St_Johns"),
    ])
    func aRuleGivesEveryHourOfAYear(text: String, name: String) throws {
        let expected = try #require(TimeZone(identifier: name))
        let rule = try #require(ZoneRule(text))
        let hours = (0..<366 * 24).map { Date(timeIntervalSince1970: 1_704_067_200 + Double($0) * 3600) }
        #expect(hours.filter { rule.offset(at: $0) != expected.secondsFromGMT(for: $0) } == [])
    }

    @Test(arguments: ["Europe/Nowhere", "../../../etc/localtime", "Europe", "", "leapseconds"])
    func whatIsNoZoneIsUnknown(name: String) { #expect(ZoneFile.named(name) == nil) }

    @Test func aZoneIsFoundInAFileLikeAndroids() {
        func number(_ value: UInt8) -> [UInt8] { [0, 0, 0, value] }
        func entry(_ name: String, start: UInt8) -> [UInt8] {
            name.utf8 + [UInt8](repeating: 0, count: 40 - name.count) + number(start) + number(2) + number(0)
        }
        let header = "tzdata2024a\0".utf8 + number(24) + number(128) + number(132)
        let bundle = Data(header + entry("Asia/Baku2", start: 0) + entry("Asia/Baku", start: 2) + [1, 2, 3, 4])
        #expect(ZoneFile.bytes(ofZone: "Asia/Baku", inAndroidBundle: bundle) == Data([3, 4]))
        #expect(ZoneFile.bytes(ofZone: "Asia", inAndroidBundle: bundle) == nil)
    }

    /// In São Paulo some days had no midnight, and in Havana some have two.
    @Test(arguments: ["Europe/Paris", "America/Sao_Paulo", "America/Havana", "Pacific/Auckland"])
    func eachDayStartsWhenTheCalendarSays(name: String) throws {
        let zone = try #require(Zone.named(name))
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = try #require(TimeZone(identifier: name))
        let moments = (0..<1460).map { Date(timeIntervalSince1970: 1_483_228_800 + Double($0) * 6 * 3600) }
        #expect(moments.filter { zone.startOfDay(for: $0) != calendar.startOfDay(for: $0) } == [])
        #expect(
            moments.filter { zone.startOfDay(for: $0, daysLater: 1) != calendar.dateInterval(of: .day, for: $0)?.end }
                == [])
    }
}
