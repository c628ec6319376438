/// A sleep that can be cut short. A ring that comes just before the sleep is not lost.
actor Alarm {
    nonisolated let clock: any Clock<Duration>
    private var hasRung = false
    private var sleeps: Set<Task<Void, any Error>> = []

    init(clock: any Clock<Duration>) { self.clock = clock }

    func reset() { hasRung = false }

    func ring() {
        hasRung = true
        for sleep in sleeps { sleep.cancel() }
    }

    func sleep(for duration: Duration) async {
        defer { hasRung = false }
        guard !hasRung else { return }
        let sleep = Task { try await clock.sleep(for: duration) }
        sleeps.insert(sleep)
        defer { sleeps.remove(sleep) }
        await withTaskCancellationHandler {
            _ = await sleep.result
        } onCancel: {
            sleep.cancel()
        }
    }
}
