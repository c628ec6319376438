import Foundation
import TandemScreens
import Testing

@testable import TandemSwiftUI

@MainActor
struct PresenterTests {
    let presenter = Presenter(Rooms(), startLink: "/0/2/3")
    let root: Stop
    let path: [Stop]
    let view = UUID()
    var link: String { presenter.navigation.link }

    init() throws {
        root = try #require(presenter.root(ofTab: 0))
        path = presenter.path(above: root)
    }

    @Test func entriesSplitIntoAStackAndNestedSheets() throws {
        presenter.navigation.open(link: "/0/2/100/3/4/101")
        let first = try #require(presenter.sheet(above: root))
        let second = try #require(presenter.sheet(above: first))
        #expect([root, first, second].map(\.room) == [0, 100, 101])
        #expect([root, first, second].map { presenter.path(above: $0).map(\.room) } == [[2], [3, 4], []])
        #expect(presenter.sheet(above: second) == nil)
    }

    @Test func columnsTakeTheFirstScreensAndLeaveTheRestAsAPath() throws {
        presenter.navigation.open(link: "/0/2/3/4/100")
        let columns = presenter.columns(from: root, count: 3)
        #expect(columns.map(\.room) == [0, 2, 3])
        #expect(presenter.path(above: columns[2]).map(\.room) == [4])
        presenter.navigation.open(link: "/0/100")
        #expect(presenter.columns(from: root, count: 3).map(\.room) == [0])
    }

    @Test func sharedLinksOpenInOrderAndEachWaitsForTheSheetBeforeIt() throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: "inbox \(UUID())")
        defer { try? FileManager.default.removeItem(at: folder) }
        let inbox = LinkInbox(folder: folder)
        for link in ["/0/100", "/0/101"] { try inbox.add(Link(link)) }
        for expected in ["/0/100", "/0/101"] {
            for _ in 1...2 { presenter.openNextLink(from: inbox) }
            #expect(link == expected)
            presenter.dismiss(try #require(presenter.sheet(above: root)))
        }
        presenter.openNextLink(from: inbox)
        #expect(link == "/0")
    }

    @Test func aShorterPathClosesSeveralHiddenScreensAtOnce() {
        presenter.setPath([], above: root)
        #expect(link == "/0")
        #expect(path.map(\.store.lifecycle) == [.destroyed, .destroyed])
    }

    @Test func aScreenThatSlidesAwayClosesOnceItHasGone() {
        presenter.view(view, appearedFor: path[1])
        presenter.setPath([], above: root)
        #expect(presenter.path(above: root).isEmpty)
        #expect(path[1].store.lifecycle == .started)
        presenter.view(view, disappearedFor: path[1])
        #expect(link == "/0")
    }

    @Test(arguments: [false, true]) func aCancelledBackSwipeLosesNothing(writesPath: Bool) {
        let under = UUID()
        presenter.view(view, appearedFor: path[1])
        presenter.view(under, appearedFor: path[0])
        if writesPath { presenter.setPath([path[0]], above: root) }
        presenter.view(under, disappearedFor: path[0])
        if writesPath { presenter.setPath(path, above: root) }
        presenter.view(view, appearedFor: path[1])
        #expect(presenter.path(above: root) == path)
        #expect(path.map(\.store.lifecycle) == [.stopped, .started])
        presenter.view(view, disappearedFor: path[1])
        #expect(link == "/0/2/3")
    }

    @Test func aScreenOpenedDuringAPopStays() {
        presenter.view(view, appearedFor: path[1])
        presenter.setPath([path[0]], above: root)
        path[0].roomStore?.send(.opened(4))
        presenter.view(view, disappearedFor: path[1])
        #expect(presenter.path(above: root).map(\.room) == [2, 4])
    }

    @Test func aPathThatIsOutOfDateIsIgnored() {
        root.roomStore?.send(.opened(5))
        presenter.setPath([path[0]], above: root)
        #expect(link == "/0/5")
    }

    @Test func writingTheSamePathLeavesASheetOpen() {
        presenter.navigation.open(link: "/0/2/3/100")
        presenter.setPath(path, above: root)
        #expect(link == "/0/2/3/100")
    }

    @Test func dismissingASheetClosesWhatItHoldsButNotItsSuccessor() throws {
        presenter.navigation.open(link: "/0/100/2")
        let sheet = try #require(presenter.sheet(above: root))
        presenter.dismiss(sheet)
        #expect(link == "/0")
        root.roomStore?.send(.opened(101))
        presenter.dismiss(sheet)
        #expect(link == "/0/101")
    }

    @Test func aSheetWaitsWhileAnotherTabIsSelected() throws {
        presenter.navigation.open(link: "/0/2/100")
        let sheet = try #require(presenter.sheet(above: root))
        presenter.navigation.selectTab(1)
        #expect(presenter.sheet(above: root) == nil)
        #expect(presenter.path(above: root).map(\.room) == [2])
        presenter.dismiss(sheet)
        presenter.navigation.selectTab(0)
        #expect(presenter.sheet(above: root) == sheet)
    }

    @Test func aScreenRunsUntilItsLastViewHasGone() {
        let successor = UUID()
        for view in [view, view, successor] { presenter.view(view, appearedFor: root) }
        for view in [view, view] { presenter.view(view, disappearedFor: root) }
        #expect(root.store.lifecycle == .started)
        presenter.view(successor, disappearedFor: root)
        #expect(root.store.lifecycle == .stopped)
    }

    @Test func savedStacksComeBeforeTheStartLink() throws {
        let restored = Presenter(Rooms(), restoring: try presenter.navigation.saved(), startLink: "/1")
        #expect(restored.navigation.link == "/0/2/3")
    }
}

@MainActor
extension Stop {
    fileprivate var roomStore: Store<RoomScreen>? { store as? Store<RoomScreen> }
    fileprivate var room: Int? { roomStore?.state.room }
}
