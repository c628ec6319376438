import TandemScreens
import Testing

@testable import TandemSwiftUI

@MainActor
struct ListTests {
    let place = ListPlace()

    private func window(_ numbers: some Sequence<Int>, hasEarlier: Bool = false) -> ListState {
        var list = ListState()
        list.rows = numbers.map { ListRow(id: String($0), title: "") }
        (list.isLoaded, list.hasEarlier) = (true, hasEarlier)
        return list
    }

    @Test func thePlaceIsKeptWhenTheWindowMovesEitherWay() {
        place.visible = ["61", "60", "62"]
        let (upper, lower) = (window(0..<100), window(20..<140, hasEarlier: true))
        #expect(place.rowToKeep(from: upper, to: lower) == "60")
        #expect(place.rowToKeep(from: lower, to: upper) == "60")
    }

    @Test func aPageAddedBelowScrollsNothing() {
        place.visible = ["18", "19"]
        #expect(place.rowToKeep(from: window(0..<20), to: window(0..<40)) == nil)
    }

    @Test func newRowsShowOnlyAtTheVeryTop() {
        place.visible = ["5", "6"]
        #expect(place.rowToKeep(from: window(5..<20), to: window(0..<20)) == nil)
        #expect(place.rowToKeep(from: window(5..<20, hasEarlier: true), to: window(0..<20)) == "5")
    }

    @Test func theNextRowHoldsThePlaceOfOneThatHasGone() {
        place.visible = ["2", "3"]
        #expect(place.rowToKeep(from: window(0..<5), to: window([0, 1, 3, 4])) == "3")
    }

    @Test func rowsArePassedOnceAndOnlyOnTheWayDown() {
        func scroll(to visible: Set<String>) -> [String] {
            place.visible = visible
            return place.takePassedRows(of: window(0..<20))
        }
        #expect(scroll(to: ["0", "1"]) == [])
        #expect(scroll(to: ["3", "4"]) == ["0", "1", "2"])
        #expect(scroll(to: ["3", "4", "5"]) == [])
        #expect(scroll(to: ["1", "2"]) == [])
    }

    @Test func aListIsEmptyOnlyOnceNothingIsLoadingOrFailed() {
        var list = window([])
        #expect(ListState().phase == .loading)
        #expect(list.phase == .empty)
        list.refresh = .loading
        #expect(list.phase == .loading)
        list.refresh = .failed(message: "Offline.")
        #expect(list.phase == .failed(message: "Offline."))
        list.rows = window([1]).rows
        #expect(list.phase == .rows)
    }
}
