import HeadlinesLibrary
import HeadlinesSample
import TandemAccounts
import TandemEssentials
import TandemHTTP
import TandemSync
import TandemTerminal
import TandemURLSession

/// What a command works with: its arguments, and the library that they and the environment name.
struct Context: Sendable {
    let arguments: Arguments
    let library: Library

    var wantsJSON: Bool { arguments.has("--json") }
    var operands: [String] { arguments.operands }

    /// Says how something went. Under `--json` it goes to standard error, which keeps standard output for the value.
    func say(_ text: String) { (wantsJSON ? Terminal.error : .output).write(wrapping: text) }

    /// Says something beside the result, on one line unless a person is watching.
    func note(_ text: String) {
        if Terminal.error.isInteractive {
            Terminal.error.write(wrapping: Styled(text, .yellow))
        } else {
            Terminal.error.write(Styled(text))
        }
    }

    /// Draws a progress bar for `job` while `work` runs.
    func showingProgress<Request, Report, Value>(
        _ title: String, of job: Job<Request, Report>, isolation: isolated (any Actor)? = #isolation,
        _ work: () async throws -> Value
    ) async throws -> Value {
        let bar = Task {
            var isDrawn = false
            for await status in await job.statuses() {
                if status.total > 0 {
                    Terminal.error.showProgress(title, done: status.done, of: status.total)
                } else if isDrawn {
                    Terminal.error.clearProgress()
                }
                isDrawn = status.total > 0
            }
            if isDrawn { Terminal.error.clearProgress() }
        }
        let result: Result<Value, any Error>
        do {
            result = .success(try await work())
        } catch {
            result = .failure(error)
        }
        bar.cancel()
        await bar.value
        return try result.get()
    }

    /// Draws progress bars for the work that any command may have to wait for.
    @MainActor func showingUpgrade(_ work: () async throws -> Void) async throws {
        try await showingProgress("Upgrading the library", of: library.keeping.upgradeJob) {
            try await showingProgress("Indexing", of: library.articles.indexingJob, work)
        }
    }

    func articleIDs() throws -> [Int64] {
        try operands.map { text in
            guard let id = Int64(text) else { throw LibraryError.noArticle(text) }
            return id
        }
    }

    static let firstSteps = """
        To follow a site, run “headlines add example.com”, or “headlines import FILE” for another reader's OPML file. \
        For top headlines, get a free key at newsapi.org/register and set NEWSAPI_KEY. \
        To look around first, run “headlines --sample top”.
        """
}

extension Command {
    /// A command that works on the library.
    static func library(_ usage: String, _ summary: String, run: @escaping @MainActor (Context) async throws -> Void)
        -> Command
    {
        libraryFile(usage, summary) { context in
            let library = context.library
            // The sample's feeds cost nothing to fetch, and should not look empty.
            if context.arguments.has("--sample"), !library.network.isSwitchedOff,
                try await library.subscriptions.all().allSatisfy({ $0.updatedAt == nil })
            {
                _ = try await library.refresher.refresh(.scheduled)
            }
            try await run(context)
        }
    }

    /// A command that finds the library unopened, as it must if that is damaged.
    static func libraryFile(
        _ usage: String, _ summary: String, run: @escaping @MainActor (Context) async throws -> Void
    ) -> Command {
        Command(usage, summary) { arguments in
            let library = Library(try Library.Setup(arguments))
            do {
                let context = Context(arguments: arguments, library: library)
                try await context.showingUpgrade { try await run(context) }
            } catch {
                await library.keeping.shutDown()
                throw error
            }
            await library.keeping.shutDown()
        }
    }
}

extension Library.Setup {
    init(_ arguments: Arguments) throws {
        let environment = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }
        guard arguments["--data"] != "" else { throw UsageError("--data needs a folder.") }
        let folder =
            (arguments["--data"] ?? environment["HEADLINES_DATA"]).map { URL(filePath: $0) }
            ?? .dataFolder(for: "headlines")
        self.init(
            folder: folder, transport: arguments.has("--offline") ? nil : URLSessionTransport(),
            secrets: FileSecretStore(folder: folder.appending(path: "secrets")))
        newsKey = environment["NEWSAPI_KEY"]?.trimmedOrNil.map { Secret($0) }
        newsURL = try environment["NEWSAPI_URL"].map { text in
            guard let url = URL(address: text), url.host() != nil else {
                throw UsageError("NEWSAPI_URL is not a web address.")
            }
            return url
        }
        if arguments.has("--verbose") { log = { Terminal.error.write(Styled($0, .dim)) } }
        if arguments.has("--sample") { self = sample }
    }
}

func readFile(_ path: String) throws -> Data {
    let limit = 32 << 20
    let data: Data
    do {
        let file = try path == "-" ? OpenFile.standardInput() : OpenFile.reading(path)
        data = try file.bytes(upTo: limit + 1)
    } catch {
        throw LibraryError("\(path) could not be read. Check that it is a file, and that you may read it.")
    }
    guard data.count <= limit else { throw LibraryError("\(path) is larger than the limit of 32 MB.") }
    return data
}
