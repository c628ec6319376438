import Foundation
import TandemScreens
import Testing

@testable import TandemJVM

struct StatePatchTests {
    struct Shelf: Codable, Equatable {
        var name = "Shelf"
        var note: String?
        var date = Date(timeIntervalSince1970: 1)
        var numbers: [Int] = []
        var rows: [ListRow] = []
        var inner: [Shelf] = []
    }

    func json(from old: Shelf, to new: Shelf) throws -> String? {
        try StatePatch.between(old, new).map { String(decoding: try Wire.encode($0), as: UTF8.self) }
    }

    @Test func onlyTheChangedFieldsAreSent() throws {
        #expect(try json(from: Shelf(), to: Shelf()) == nil)
        #expect(
            try json(from: Shelf(note: "Old"), to: Shelf(date: Date(timeIntervalSince1970: 2)))
                == #"{"fields":{"date":{"set":2000},"note":{"set":null}}}"#)
    }

    @Test func aWindowThatMovesSendsOnlyItsNewRows() throws {
        let rows = (0..<125).map { ListRow(id: String($0), title: "Row \($0)") }
        var moved = Array(rows[5...])
        moved[60].isUnread = true
        let patch = try #require(try json(from: Shelf(rows: Array(rows[..<120])), to: Shelf(rows: moved)))
        #expect(patch.ranges(of: "subtitle").count == 5)
        #expect(patch.ranges(of: "isUnread").count == 6)
    }

    @Test(arguments: 0..<200 as Range<UInt64>)
    func aPatchMakesTheNewStateOfTheOld(seed: UInt64) throws {
        var number = seed
        func next(below limit: Int) -> Int {
            number = number &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(number >> 33) % limit
        }
        func shelf(depth: Int) -> Shelf {
            Shelf(
                note: next(below: 2) == 0 ? nil : "Note", numbers: (0..<next(below: 6)).map { _ in next(below: 3) },
                rows: (0..<next(below: 6)).map { _ in ListRow(id: "\(next(below: 5))", title: "\(next(below: 2))") },
                inner: depth == 0 ? [] : (0..<next(below: 4)).map { _ in shelf(depth: depth - 1) })
        }
        let old = shelf(depth: 2)
        let new = shelf(depth: 2)
        let patch = try JSONSerialization.jsonObject(with: Data((json(from: old, to: new) ?? #"{"fields":{}}"#).utf8))
        let result = try apply(patch, to: JSONSerialization.jsonObject(with: Wire.encode(old)))
        #expect(try Wire.decode(Shelf.self, from: JSONSerialization.data(withJSONObject: result)) == new)
    }

    private func apply(_ patch: Any, to old: Any?) throws -> Any {
        let patch = try #require(patch as? [String: Any])
        if let fields = patch["fields"] as? [String: Any] {
            var result = try #require(old as? [String: Any])
            for (name, patch) in fields { result[name] = try apply(patch, to: result[name]) }
            return result
        }
        guard let pieces = patch["items"] as? [[String: Any]] else { return try #require(patch["set"]) }
        let items = try #require(old as? [Any])
        return try pieces.flatMap { piece -> [Any] in
            let from = piece["from"] as? Int
            if let patch = piece["patch"] { return [try apply(patch, to: from.map { items[$0] })] }
            return Array(items[try #require(from)...].prefix(try #require(piece["count"] as? Int)))
        }
    }
}
