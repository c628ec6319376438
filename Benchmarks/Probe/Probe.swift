import HeadlinesFeeds
import TandemEssentials
import TandemTerminal

/// The measurements that have to be taken inside a process. `bench.py` runs them; each prints seconds as JSON.
@main
enum Probe {
    static func main() async {
        await Program(
            "probe", version: "1", summary: "Measures parts of Tandem for the benchmarks.", options: [:],
            commands: [
                Command("parse FILE...", "CPU time to parse feeds") { try parse($0.operands) },
                Command("records FOLDER", "Insert and fetch typed records, three ways") {
                    // The first round pays for growing the heap, which would count against whichever way goes first.
                    let folder = URL(filePath: $0.operands[0])
                    _ = try await Records.measure(in: folder.appending(path: "warm-up"))
                    try Terminal.output.write(json: await Records.measure(in: folder))
                },
                Command("query LIBRARY NAME TIMES [WORDS]", "The median of one query on an open library") {
                    try Terminal.output.write(json: await Queries.measure($0.operands))
                },
                Command("stars LIBRARY", "How long each star takes to save, until standard input ends") {
                    try Terminal.output.write(json: await Stars.measure(in: URL(filePath: $0.operands[0])))
                },
                Command("intents LIBRARY", "How long each Intent waits and runs during a refresh") {
                    try Terminal.output.write(json: await Intents.measure(in: URL(filePath: $0.operands[0])))
                },
                Command("fill FOLDER ROWS", "Make a synced table, with a waiting edit for every hundred rows") {
                    let lists = SyncedLists(folder: URL(filePath: $0.operands[0]))
                    try await lists.fill(rowCount: Int($0.operands[1]) ?? 0)
                },
                Command("page FOLDER TIMES", "The median time to read the first page of that table") {
                    let lists = SyncedLists(folder: URL(filePath: $0.operands[0]))
                    try Terminal.output.write(json: await lists.measureFirstPage(times: Int($0.operands[1]) ?? 1))
                },
            ]
        ).main()
    }

    private static func parse(_ paths: [String]) throws {
        let files = try paths.map { try Data(contentsOf: URL(filePath: $0)) }
        let start = clock()
        let dated = try files.reduce(0) {
            try $0 + Feed(data: $1, url: nil, charset: nil).items.count { $0.published != nil }
        }
        try Terminal.output.write(json: ["seconds": Double(clock() - start) / 1e6, "items": Double(dated)])
    }
}

func seconds(isolation: isolated (any Actor)? = #isolation, of work: () async throws -> Void) async rethrows -> Double {
    let start = ContinuousClock.now
    try await work()
    return (ContinuousClock.now - start) / .seconds(1)
}

struct ProbeFailure: Error, CustomStringConvertible {
    let description: String
}
