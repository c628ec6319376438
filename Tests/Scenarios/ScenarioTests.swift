import Foundation
import HeadlinesScreens
import TandemAccounts
import TandemHTTP
import TandemScreens
import TandemTesting
import Testing

/// Plays headlines.json through the Swift API. Tests/Kotlin plays it through JNI, and after each step both must reach
/// the State on that line of headlines.states.jsonl.
///
/// After changing a State, record that file again: `TANDEM_RECORD=1 swift test --filter ScenarioTests`. Recording takes
/// each State as soon as it contains the step's `until`.
@MainActor
struct ScenarioTests {
    struct Scenario: Decodable {
        let replies: [String: String]
        let steps: [Step]
    }

    struct Step: Decodable {
        let link: String?
        let send: JSON?
        let back: Bool?
        let until: JSON
    }

    let here = URL(filePath: #filePath).deletingLastPathComponent()

    @Test func headlinesReachesTheRecordedStates() async throws {
        let scenario = try Wire.decode(Scenario.self, from: Data(contentsOf: here.appending(path: "headlines.json")))
        let statesFile = here.appending(path: "headlines.states.jsonl")
        let folder = FileManager.default.temporaryDirectory.appending(path: "scenario-\(UUID())")
        defer { try? FileManager.default.removeItem(at: folder) }
        let transport = ScriptedTransport { try .text(#require(scenario.replies[$0.url.path()])) }
        let navigation = Navigation(
            HeadlinesEngine(
                folder: folder, transport: transport, secrets: InMemorySecretStore(["newsapi-key": Secret("key")]),
                newsURL: URL(string: "http://127.0.0.1/v2")))
        defer { navigation.destroy() }

        let isRecording = ProcessInfo.processInfo.environment["TANDEM_RECORD"] != nil
        let recorded = isRecording ? [] : try Data(contentsOf: statesFile).split(separator: UInt8(ascii: "\n"))
        try #require(isRecording || recorded.count == scenario.steps.count)
        var states = Data()
        for (index, step) in scenario.steps.enumerated() {
            try play(step, on: navigation)
            let expected = isRecording ? nil : try Wire.decode(JSON.self, from: recorded[index])
            var state = Data()
            try await waitUntil("step \(index + 1) ended as expected, not at \(String(decoding: state, as: UTF8.self))")
            {
                let store = try #require(navigation.entries.last?.hostedStore)
                store.appear()
                state = try store.encodedState()
                let actual = try Wire.decode(JSON.self, from: state)
                return actual.contains(step.until) && (isRecording || actual == expected)
            }
            states += state + Data("\n".utf8)
        }
        if isRecording { try states.write(to: statesFile) }
    }

    private func play(_ step: Step, on navigation: Navigation) throws {
        struct Listing: Decodable { let list: ListState? }

        let top = try #require(navigation.entries.last)
        if let link = step.link { try #require(navigation.open(link: link)) }
        if step.back == true { navigation.close(top.id) }
        guard let intent = step.send else { return }
        let row = try Wire.decode(Listing.self, from: top.hostedStore.encodedState()).list?.rows.first
        let text = String(decoding: try Wire.encode(intent), as: UTF8.self).replacing("FIRST_ROW", with: row?.id ?? "")
        try top.hostedStore.send(json: Data(text.utf8))
    }
}
