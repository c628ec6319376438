import TandemScreens
import TandemTesting
import Testing

@MainActor
struct TestStoreTests {
    private struct Forgetful: Screen {
        struct State: Codable, Equatable, Sendable {
            enum CodingKeys: CodingKey { case kept }

            var kept = 0
            var lost = 0
        }

        let initialState = State()

        func handle(_ intent: Int, _ state: inout State) -> Effect<Self> {
            state.lost = intent
            return .none
        }
    }

    private let counter = Scripted(onIntent: { _, state in
        state.count += 1
        return .none
    })

    /// What the TestStore says of a test that should fail.
    private func failure<S: Screen>(
        of screen: S, patience: Duration = .seconds(30), _ test: (TestStore<S>) async throws -> Void = { _ in }
    ) async -> String {
        let error = await #expect(throws: TestStore<S>.Failure.self) {
            try await TestStore.run(screen, patience: patience, test)
        }
        return error?.description ?? ""
    }

    @Test func aWrongStateIsShownFieldByFieldWithItsPlace() async {
        let text = await failure(of: counter) { try $0.send(.tapped) { $0.count = 2 } }
        #expect(text.contains("TestStoreTests.swift:"))
        #expect(text.hasSuffix("(expected → actual):\n  count: 2 → 1"))
    }

    @Test func anUnassertedChangeByAnIntentFails() async {
        #expect(await failure(of: counter) { try $0.send(.tapped) }.hasSuffix("count: 0 → 1"))
    }

    @Test func anUnassertedChangeByAnEffectFails() async {
        let screen = Scripted(onStart: { _ in .run { update in update { $0.count = 5 } } })
        #expect(await failure(of: screen).hasSuffix("a change was not asserted:\n  count: 0 → 5"))
    }

    @Test func anEffectThatIsStillRunningFailsByName() async {
        let screen = Scripted(onStart: { _ in .run(id: "poll", after: .seconds(1)) { _ in } })
        #expect(await failure(of: screen, patience: .zero).contains(#"still running: ["poll"]"#))
    }

    @Test func anUnassertedOrDifferentMessageFails() async {
        let screen = Scripted(onStart: { _ in .message("Hello") })
        #expect(await failure(of: screen).hasSuffix("a message was not asserted: Hello"))
        #expect(await failure(of: screen) { try await $0.receive(Message("Bye")) }.hasSuffix(#""Bye" → "Hello""#))
    }

    @Test func aChangeThatNeverComesFails() async {
        let text = await failure(of: counter, patience: .zero) { try await $0.receive { $0.count = 1 } }
        #expect(text.hasSuffix("the state did not change."))
    }

    @Test func aStateThatDoesNotSurviveJSONFails() async {
        let text = await failure(of: Forgetful()) { try $0.send(3) { $0.lost = 3 } }
        #expect(text.hasSuffix("does not survive JSON:\n  lost: 3 → 0"))
    }
}
