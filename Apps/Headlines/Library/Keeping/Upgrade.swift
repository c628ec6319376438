import TandemSync

/// An upgrade of the library's file, as a job that screens and commands can watch. Opening the file does the work.
struct Upgrade: Sendable {
    let job: Job<Void, Void>
    private let steps: AsyncStream<(done: Int, total: Int)>.Continuation

    init() {
        let (stream, steps) = AsyncStream.makeStream(of: (done: Int, total: Int).self)
        self.steps = steps
        job = Job(sharing: { _, _, _ in false }) { _, progress in
            for await step in stream {
                guard step.done < step.total else { return }
                await progress(step.done, step.total)
            }
        }
    }

    /// The job runs from an upgrade's first report, in which nothing is done yet, to its last.
    @Sendable func note(done: Int, total: Int) {
        if done == 0 { Task { await job.start(()) } }
        steps.yield((done, total))
    }
}
