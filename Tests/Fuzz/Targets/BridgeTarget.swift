import BridgeFixture
import Foundation
import TandemJVM
import TandemScreens

/// Plays each line of the input to a bridge that has engine 1 and navigation 2 open.
///
/// Every message gets a reply, and no handle outlives its engine. Mutations rarely survive inside a JSON string, so a
/// line's first character can ask for the rest to be wrapped: as an Intent (`!`), a saved stack (`@`), routes (`#`) or
/// a link (`~`). After `=` comes the host's answer to its next question.
@MainActor
enum BridgeTarget {
    /// The fixture's screens, without the file that it writes for a picture: the input chooses the directory.
    private struct Engine: AppEngine {
        let fixture: Fixture

        func makeCoordinator(router: Router<FixtureCoordinator.Route>) -> FixtureCoordinator {
            fixture.makeCoordinator(router: router)
        }

        func file(for picture: Picture) async throws -> URL { URL(filePath: "/picture") }
    }

    private struct Reply: Decodable {
        var result: String?
    }

    private struct Opening: Decodable {
        struct Fields: Decodable {
            var handle: Int64
        }

        var openEngine: Fields
    }

    static func run(_ input: Data) throws {
        let channel = HostChannel()
        let bridge = Bridge(channel: channel) { Engine(fixture: try Fixture(host: $0)) }
        var (engines, question) = ([Int64](), Int64(0))
        @discardableResult
        func send(_ message: Data) throws -> Reply {
            if let opening = try? JSONDecoder().decode(Opening.self, from: message) {
                engines.append(opening.openEngine.handle)
            }
            defer { RunLoop.main.run(until: .distantPast) }
            return try JSONDecoder().decode(Reply.self, from: bridge.handle(message))
        }
        try send(Data(#"{"openEngine":{"handle":1,"directory":"/","settings":{}}}"#.utf8))
        try send(Data(#"{"openNavigation":{"handle":2,"engine":1}}"#.utf8))
        for line in input.split(separator: 0x0A) {
            if line.starts(with: "=".utf8) {
                question += 1
                channel.answer(question, head: Data(line.dropFirst()), body: line)
            } else {
                try send(message(for: line))
            }
        }
        for engine in engines { try send(Data(#"{"close":{"handle":\#(engine)}}"#.utf8)) }
        let left = try send(Data(#"{"countHandles":{}}"#.utf8)).result
        try require(left == "0", "No handle left, not \(left ?? "an error")")
    }

    private static func message(for line: Data) throws -> Data {
        let rest = try JSONEncoder().encode(String(decoding: line.dropFirst(), as: UTF8.self))
        func wrapped(_ head: String, _ tail: String) -> Data { Data(head.utf8) + rest + Data(tail.utf8) }
        let command = #"{"navigation":{"handle":2,"command":"#
        return switch line.first.map(Unicode.Scalar.init) {
        case "!": wrapped(command + #"{"send":{"entry":1,"intent":"#, "}}}}")
        case "#": wrapped(command + #"{"openRoutes":{"routes":"#, "}}}}")
        case "~": wrapped(command + #"{"openLink":{"link":"#, "}}}}")
        case "@": wrapped(#"{"openNavigation":{"handle":3,"engine":1,"saved":"#, "}}")
        default: Data(line)
        }
    }
}
