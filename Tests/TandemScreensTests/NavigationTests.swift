import Foundation
import TandemScreens
import Testing

@MainActor
struct NavigationTests {
    let navigation = Navigation(Atlas())

    @Test func aMoveStartsFromTheScreenThatAsked() {
        navigation.play(.push(1), .push(2))
        navigation.places[0].send(.push(3))
        #expect(navigation.names == ["home", "item(3)"])
        navigation.play(.replace(4))
        #expect(navigation.names == ["home", "item(4)"])
        navigation.play(.back, .back)
        #expect(navigation.names == ["home"])
    }

    @Test(arguments: [Place.Intent.push(1), .openWizard])
    func aDoubleTapOpensOneScreen(intent: Place.Intent) {
        navigation.places[0].send(intent)
        let ids = navigation.entries.map(\.id)
        navigation.places[0].send(intent)
        #expect(ids.count == 2 && navigation.entries.map(\.id) == ids)
    }

    @Test func backIsIdempotentAndCanDropSeveralLevels() {
        navigation.play(.push(1), .push(2), .push(3), .push(4))
        let ids = navigation.entries.map(\.id)
        for _ in 1...2 { navigation.close(ids[4]) }
        #expect(navigation.entries.count == 4)
        for id in [ids[1], ids[1], ids[3]] { navigation.back(to: id) }
        navigation.close(ids[0])
        #expect(navigation.names == ["home", "item(1)"])
    }

    @Test func eachTabKeepsItsStack() {
        navigation.play(.push(1))
        [1, 9].forEach(navigation.selectTab)
        #expect(navigation.names == ["extras"])
        navigation.selectTab(0)
        #expect(navigation.names == ["home", "item(1)"])
    }

    @Test func aChildFlowClosesWholeAndGivesItsResultToItsOpener() {
        navigation.play(.push(1), .openWizard, .push(2))
        #expect(navigation.names == ["home", "item(1)", "step 1", "step 2"])
        #expect(navigation.entries.map(\.presentation) == [.push, .push, .modal, .push])
        navigation.play(.finish("7"))
        #expect(navigation.names == ["home", "item(1)", "item(7)"])
        #expect(navigation.places[1].takeMessage()?.text == "7")
    }

    @Test func aModalCoversThePanesBesideItsOpenerAndStillAnswersToIt() throws {
        navigation.play(.push(1), .push(2))
        navigation.places[0].send(.openWizard)
        for navigation in [try Navigation(Atlas(), restoring: navigation.saved()), navigation] {
            #expect(navigation.names == ["home", "item(1)", "item(2)", "step 1"])
            navigation.play(.finish("7"))
            #expect(navigation.names == ["home", "item(7)"])
            #expect(navigation.places[0].takeMessage()?.text == "7")
        }
    }

    @Test func aFlowThatIsBackedOutOfGivesNoResult() {
        navigation.play(.openWizard)
        let step = navigation.places[1]
        navigation.close(navigation.entries[1].id)
        step.send(.finish("7"))
        #expect(navigation.names == ["home"])
        #expect(!navigation.places[0].hasMessage)
    }

    @Test func aDeepLinkKeepsTheScreensOnItsWay() {
        navigation.play(.push(1), .push(2))
        let kept = navigation.entries[1].id
        navigation.selectTab(1)
        #expect(navigation.open(link: "atlas://1/5"))
        #expect(navigation.names == ["home", "item(1)", "item(5)"])
        #expect(navigation.entries[1].id == kept)
        #expect(navigation.entries.map { navigation.link(to: $0.id) } == ["/", "/1", "/1/5"])
        #expect(!navigation.open(link: "/nowhere"))
        #expect(navigation.link == "/1/5")
    }

    @Test(arguments: ["a/b", "C++ & ?=#%", "日本 🐈"])
    func anyTextSurvivesALink(text: String) {
        let link = Link(path: ["search", text], query: ["q": text])
        #expect(Link(link.description) == link)
    }

    @Test func aRestoredFlowStillDeliversItsResult() throws {
        navigation.play(.push(1), .openWizard, .push(2))
        navigation.selectTab(1)
        let restored = Navigation(Atlas(), restoring: try navigation.saved())
        #expect(restored.selectedTab == 1)
        restored.selectTab(0)
        #expect(restored.entries.map(\.id) == navigation.tabs[0].entries.map(\.id))
        restored.play(.finish("7"))
        #expect(restored.names == ["home", "item(1)", "item(7)"])
    }

    @Test func aSavedStackIsRestoredAsFarAsItMakesSense() throws {
        navigation.play(.push(1), .openWizard)
        let saved = String(decoding: try navigation.saved(), as: UTF8.self)
        let renamed = Data(saved.replacingOccurrences(of: "wizard", with: "retired").utf8)
        #expect(Navigation(Atlas(), restoring: renamed).names == ["home", "item(1)"])
        #expect(Navigation(Atlas(), restoring: Data(saved.utf8.prefix(20))).names == ["home"])
    }

    @Test func theBackgroundReachesScreensOpenedLater() {
        navigation.setForeground(false)
        navigation.play(.push(1))
        navigation.places[1].appear()
        #expect(navigation.places[1].lifecycle == .created)
        navigation.setForeground(true)
        #expect(navigation.places[1].lifecycle == .started)
    }

    @Test func closedScreensAndCoordinatorsAreFreed() throws {
        var coordinators: [Weak] = []
        var navigation: Navigation? = Navigation(Atlas { coordinators.append(Weak(object: $0)) })
        navigation?.play(.push(1), .openWizard, .push(2))
        navigation?.places.forEach { $0.appear() }
        let stores = try #require(navigation?.places.map { Weak(object: $0) })
        navigation?.play(.finish("done"))
        #expect(stores.map { $0.object != nil } == [true, true, false, false])
        #expect(coordinators.map { $0.object != nil } == [true, false])
        navigation = nil
        #expect((stores + coordinators).allSatisfy { $0.object == nil })
    }
}
