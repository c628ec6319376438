/// Hands out jobs so that only so many are under way on one host, and in all.
struct HostQueue<Job> {
    private let perHost: Int
    private let total: Int
    private var waiting: [String: ArraySlice<Job>] = [:]
    private var running: [String: Int] = [:]
    /// The hosts that have both a job waiting and room for it, served in turn.
    private var ready: ArraySlice<String> = []
    private var runningCount = 0

    init(_ jobs: [Job], perHost: Int, total: Int, host: (Job) -> String) {
        self.perHost = perHost
        self.total = total
        for job in jobs {
            let name = host(job)
            if waiting[name] == nil { ready.append(name) }
            waiting[name, default: []].append(job)
        }
    }

    /// The next job that may start. Call `finish(on:)` when it ends.
    mutating func next() -> Job? {
        while runningCount < total, let host = ready.popFirst() {
            guard let job = waiting[host]?.popFirst() else { continue }
            running[host, default: 0] += 1
            runningCount += 1
            if running[host] != perHost { ready.append(host) }
            return job
        }
        return nil
    }

    mutating func finish(on host: String) {
        if running[host] == perHost { ready.append(host) }
        running[host, default: 1] -= 1
        runningCount -= 1
    }

    /// Removes and returns the jobs that still wait for `host`.
    mutating func drop(_ host: String) -> [Job] { Array(waiting.removeValue(forKey: host) ?? []) }
}
