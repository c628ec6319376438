import Foundation
import TandemScreens

/// Runs a screen in a test, and fails on anything that the test does not assert.
///
///     try await TestStore.run(Counter()) { store in
///         try store.send(.tappedPlus) { $0.count = 1 }
///         try await store.receive { $0.fact = "One is odd." }
///     }
///
/// Every change of State, message and dialog must be asserted in order, and every effect but an observation must end.
/// Each State and Intent is also sent through JSON, as it would be to Kotlin. Failures are thrown, so any test
/// framework reports them.
@MainActor
public final class TestStore<S: Screen> {
    /// What a test failed to assert, or asserted wrongly.
    public struct Failure: Error, CustomStringConvertible {
        /// Where, and how the expected and the actual differ.
        public let description: String
    }

    /// The State as far as the test has asserted it.
    public private(set) var state: S.State
    /// The Store itself, for its lifecycle and signals. Assert the changes that they cause with `receive`.
    public let store: Store<S>
    /// Times the screen's delays.
    public let clock: TestClock

    private let patience: Duration
    private var changes: [S.State] = []
    private var subscription: Subscription?

    private init(_ screen: S, clock: TestClock, patience: Duration) {
        self.clock = clock
        self.patience = patience
        store = Store(screen, clock: clock)
        state = store.state
        subscription = store.watch { [unowned self] in
            if store.state != changes.last ?? state { changes.append(store.state) }
        }
    }

    /// Shows `screen`, runs `test`, and then checks that nothing is left over.
    ///
    /// `patience` is how long to wait for something before failing. No passing test waits that long.
    public static func run(
        _ screen: S, clock: TestClock = TestClock(), patience: Duration = .seconds(30), file: StaticString = #fileID,
        line: UInt = #line, _ test: (TestStore) async throws -> Void
    ) async throws {
        let tester = TestStore(screen, clock: clock, patience: patience)
        defer { tester.store.destroy() }
        tester.store.appear()
        try await test(tester)
        try await tester.finish(at: "\(file):\(line)")
    }

    /// Sends `intent`, and asserts the change that it makes at once: none, unless `change` describes one.
    public func send(
        _ intent: S.Intent, file: StaticString = #fileID, line: UInt = #line, change: (inout S.State) -> Void = { _ in }
    ) throws {
        let place = "\(file):\(line)"
        try requireNoChanges(at: place)
        try requireRoundTrip(of: intent, at: place)
        store.send(intent)
        try assert(changes.isEmpty ? state : changes.removeFirst(), matches: change, at: place)
    }

    /// Waits for the next change made by an effect, a start or a signal, and asserts it.
    public func receive(file: StaticString = #fileID, line: UInt = #line, change: (inout S.State) -> Void) async throws
    {
        try await wait(orFail: "\(file):\(line): the state did not change.") { !changes.isEmpty }
        try assert(changes.removeFirst(), matches: change, at: "\(file):\(line)")
    }

    /// Waits for the next message, and asserts it.
    public func receive(_ message: Message<S.Intent>, file: StaticString = #fileID, line: UInt = #line) async throws {
        try await wait(orFail: "\(file):\(line): no message came.") { store.hasMessage }
        if let actual = store.takeMessage(), actual != message {
            throw failure("the message differs (expected → actual)", from: message, to: actual, at: "\(file):\(line)")
        }
    }

    /// Waits for a dialog, asserts its title, and answers it. Assert what follows with `receive`.
    public func answer(_ title: String, isConfirmed: Bool, file: StaticString = #fileID, line: UInt = #line)
        async throws
    {
        try await wait(orFail: "\(file):\(line): no dialog came.") { store.dialog != nil }
        guard let dialog = store.dialog else { return }
        guard dialog.title == title else {
            throw failure(
                "the dialog differs (expected → actual)", from: title, to: dialog.title, at: "\(file):\(line)")
        }
        store.answer(dialog.id, isConfirmed: isConfirmed)
    }

    /// Accepts changes unseen until the latest state satisfies `condition`: for when their order is not the point.
    public func skipChanges(
        file: StaticString = #fileID, line: UInt = #line, until condition: (S.State) -> Bool
    ) async throws {
        try await wait(orFail: "\(file):\(line): the state stayed at \(store.state).") { condition(store.state) }
        changes = []
        state = store.state
        try requireRoundTrip(of: state, at: "\(file):\(line)")
    }

    private func finish(at place: String) async throws {
        try await wait(orFail: "\(place): effects are still running: \(store.unfinishedEffects).") {
            store.unfinishedEffects.isEmpty
        }
        try requireNoChanges(at: place)
        if let message = store.takeMessage() {
            throw Failure(description: "\(place): a message was not asserted: \(message.text)")
        }
        if let dialog = store.dialog {
            throw Failure(description: "\(place): a dialog was not answered: \(dialog.title)")
        }
    }

    private func assert(_ actual: S.State, matches change: (inout S.State) -> Void, at place: String) throws {
        var expected = state
        change(&expected)
        guard expected == actual else {
            throw failure("the state differs (expected → actual)", from: expected, to: actual, at: place)
        }
        try requireRoundTrip(of: actual, at: place)
        state = actual
    }

    private func requireNoChanges(at place: String) throws {
        if let next = changes.first { throw failure("a change was not asserted", from: state, to: next, at: place) }
    }

    /// Dates travel as whole milliseconds, so a value that differs only there has survived.
    private func requireRoundTrip<Value: Codable & Equatable>(of value: Value, at place: String) throws {
        let json = try Wire.encode(value, revealingSecrets: Value.self == S.Intent.self)
        let copy = try Wire.decode(Value.self, from: json)
        guard copy == value || "\(copy)" == "\(value)" else {
            throw failure("\(Value.self) does not survive JSON", from: value, to: copy, at: place)
        }
    }

    private func failure(_ title: String, from old: Any, to new: Any, at place: String) -> Failure {
        let lines = Difference.lines(from: old, to: new, limit: 30)
        return Failure(description: (["\(place): \(title):"] + lines).joined(separator: "\n  "))
    }

    private func wait(orFail description: @autoclosure () -> String, until condition: () -> Bool) async throws {
        do {
            // Passed as it is, the condition would be called off the main actor.
            try await waitUntil(limit: patience) { @MainActor in condition() }
        } catch is NeverHappened {
            throw Failure(description: description())
        }
    }
}
