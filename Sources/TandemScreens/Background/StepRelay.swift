/// Runs steps one after another, within a time limit.
///
/// One dead server must not use up the time of all that follows. So a step also begins, beside any that are still
/// running, at a time of its own: the second when half the time is gone, the third at three quarters, and so on.
struct StepRelay {
    private enum Event {
        case ended(didFail: Bool)
        case due(step: Int)
        case timeUp
    }

    private let steps: [BackgroundWork.Step]
    private let limit: Duration
    private let clock: any Clock<Duration>
    private var begunCount = 0
    private var endedCount = 0
    private var didFail = false

    init(_ steps: [BackgroundWork.Step], limit: Duration, clock: any Clock<Duration>) {
        self.steps = steps
        self.limit = limit
        self.clock = clock
    }

    /// Returns once every step that has begun has ended.
    mutating func run() async -> BackgroundOutcome {
        guard limit > .zero, !Task.isCancelled else { return .unfinished }
        return await withTaskGroup(of: Event.self) { group in
            defer { group.cancelAll() }
            setAlarm(for: .timeUp, after: limit, in: &group)
            var timeLeft = limit
            for step in steps.indices.dropFirst() {
                timeLeft /= 2
                setAlarm(for: .due(step: step), after: limit - timeLeft, in: &group)
            }
            beginNext(in: &group)
            while endedCount < steps.count {
                guard let event = await group.next(), !Task.isCancelled else { return .unfinished }
                switch event {
                case .timeUp:
                    return .unfinished
                case .due(let step):
                    while begunCount <= step { beginNext(in: &group) }
                case .ended(let didStepFail):
                    endedCount += 1
                    didFail = didFail || didStepFail
                    if endedCount == begunCount, begunCount < steps.count { beginNext(in: &group) }
                }
            }
            return didFail ? .failed : .finished
        }
    }

    private func setAlarm(for event: Event, after delay: Duration, in group: inout TaskGroup<Event>) {
        group.addTask { [clock] in
            try? await clock.sleep(for: delay)
            return event
        }
    }

    private mutating func beginNext(in group: inout TaskGroup<Event>) {
        let step = steps[begunCount]
        begunCount += 1
        group.addTask {
            do {
                try await step()
                return .ended(didFail: false)
            } catch {
                return .ended(didFail: true)
            }
        }
    }
}
