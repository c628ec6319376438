import BridgeFixture
import Foundation
import TandemScreens
import Testing

@testable import TandemJVM

@MainActor
struct BridgeTests {
    let bridge = Bridge { try Fixture(host: $0) }

    @discardableResult
    func call(_ command: Command) throws -> Reply {
        try Wire.decode(Reply.self, from: bridge.handle(Wire.encode(command)))
    }

    @discardableResult
    func open() throws -> Reply {
        try call(.openEngine(handle: 1, directory: "/", settings: [:], fingerprint: nil, zone: nil))
        return try call(.openNavigation(handle: 2, engine: 1, saved: nil))
    }

    func send(_ intent: String) throws -> Reply {
        try call(.navigation(handle: 2, command: .send(entry: 1, intent: intent)))
    }

    @Test func aNewNavigationComesWithTheStateOfEveryScreen() throws {
        let update = try #require(try open().navigations.first)
        #expect(update.stacks?.tabs.map { $0.entries.map(\.screen) } == [["Probe"], ["Probe"]])
        #expect(update.screens.map(\.entry) == [1, 2])
    }

    @Test func onlyWhatChangedIsSent() throws {
        try open()
        let update = try #require(try send(#"{"showText":{"_0":"aGk="}}"#).navigations.first)
        #expect(update.stacks == nil)
        #expect(update.screens.map(\.patch) == [#"{"fields":{"outcome":{"set":"hi"}}}"#])
        #expect(update.screens.map(\.state) == [nil])
        #expect(try call(.poll).navigations.isEmpty)
    }

    @Test func closingAnEngineClosesAllThatBelongsToIt() throws {
        try open()
        #expect(try call(.countHandles).result == "4")
        for _ in 1...2 { #expect(try call(.close(handle: 1)).error == nil) }
        #expect(try call(.countHandles).result == "0")
        #expect(try send(#"{"push":{}}"#).error == "The navigation is closed.")
    }

    @Test func aHandleInUseIsNotGivenAway() throws {
        try open()
        #expect(try call(.openNavigation(handle: 2, engine: 1, saved: nil)).error == "Handle 2 is in use.")
        #expect(try call(.openNavigation(handle: 1, engine: 1, saved: nil)).error == "Handle 1 is in use.")
    }

    @Test func anErrorNamesThePlaceButNeverQuotesTheMessage() throws {
        try open()
        #expect(try send(#"{"saveSecret":{"_0":["hunter2"]}}"#).error == "The message is malformed at saveSecret._0.")
        #expect(try send(#"{"saveSecret":hunter2}"#).error == "The message is malformed.")
    }

    @Test func anOversizedMessageIsRefusedUnread() throws {
        let reply = try Wire.decode(Reply.self, from: bridge.handle(Data(count: Bridge.commandLimit + 1)))
        #expect(reply.error == "The message is larger than the limit of 32 MB.")
    }

    @Test func everyTruncatedMessageIsAnError() throws {
        try open()
        let message = try Wire.encode(Command.navigation(handle: 2, command: .send(entry: 1, intent: #"{"push":{}}"#)))
        for length in 0..<message.count {
            #expect(try Wire.decode(Reply.self, from: bridge.handle(message.prefix(length))).error != nil)
        }
        #expect(try call(.countHandles).result == "4")
    }
}
