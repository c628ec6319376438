/// Something that a test waited for did not happen.
public struct NeverHappened: Error, CustomStringConvertible {
    let expectation: String

    /// What was waited for.
    public var description: String { "Waited in vain until \(expectation)." }
}

/// Returns as soon as `condition` holds. The limit only turns a hang into a failure: no passing test waits for it.
///
/// - Throws: ``NeverHappened`` after `limit`.
public func waitUntil(
    _ expectation: @autoclosure () -> String = "a condition held", limit: Duration = .seconds(60),
    isolation: isolated (any Actor)? = #isolation, _ condition: () async throws -> Bool
) async throws {
    let deadline = ContinuousClock.now + limit
    var turns = 0
    while try await !condition() {
        // On a starved machine the clock runs on while nothing gets a turn, so turns have to have passed too.
        guard ContinuousClock.now < deadline || turns < Int(limit / .milliseconds(10)) else {
            throw NeverHappened(expectation: expectation())
        }
        turns += 1
        if turns < 20 { await Task.yield() } else { try await Task.sleep(for: .milliseconds(1)) }
    }
}
