import TandemEssentials
import TandemScreens

/// Serves what browsers keep, and takes in the marks that they made offline.
@MainActor
final class Keeper {
    static let prefix = "/_/keep/"

    private struct MadeMark: Decodable {
        let name: String
        let id: String
        let isOn: Bool
        let time: Date

        var mark: RowMark { RowMark(name, of: id, isOn: isOn) }
    }

    private struct Receipt: Encodable {
        /// The value that each mark has now, or nil if its row is gone. After a problem, the rest are to be sent again.
        var values: [Bool?] = []
        var problem: String?
    }

    private let app: WebApp
    private let engine: any KeepingEngine
    /// The latest last. One browser may still be fetching an edition when another asks for a new one.
    private var editions: [Edition] = []
    private var lastUse = ContinuousClock.now
    private var drawing: Task<Edition, any Error>?
    private var fetchRest: (@Sendable () async throws -> Void)?
    private var fetchingRest: Task<Response, Never>?
    /// The pictures that a browser has been told to ask for again.
    private var loading: [String: Task<Response, Never>] = [:]

    init(_ app: WebApp, engine: any KeepingEngine) {
        self.app = app
        self.engine = engine
    }

    func respond(to request: Request) async throws -> Response {
        lastUse = .now
        switch (request.method, request.path.dropFirst(Self.prefix.count)) {
        case ("POST", "index"): return try Response(json: await draw().index)
        case ("POST", "pieces"): return try pieces(named: Wire.decode([String].self, from: request.body))
        case ("GET", "picture"): return await picture(at: request.query["path"] ?? "")
        case ("POST", "rest"): return await rest()
        case ("POST", "marks"): return try Response(json: await apply(Wire.decode([MadeMark].self, from: request.body)))
        default: return Response(404, "There is no such file.")
        }
    }

    func sweep(at now: ContinuousClock.Instant = .now) {
        guard now - lastUse > Limits.idleEdition else { return }
        editions = []
        loading = [:]
    }

    func close() {
        drawing?.cancel()
        fetchingRest?.cancel()
    }

    /// One at a time, and each afresh: it must show the marks that its browser has just delivered.
    private func draw() async throws -> Edition {
        let task = Task { [drawing] in
            _ = await drawing?.result
            let screens = try await engine.screensWorthKeeping()
            fetchRest = screens.fetchRest
            return try await Edition(screens, of: app)
        }
        drawing = task
        defer { if drawing == task { drawing = nil } }
        let edition = try await task.value
        editions = editions.suffix(1) + [edition]
        return edition
    }

    private func pieces(named names: [String]) throws -> Response {
        var found: [String: Edition.Piece] = [:]
        for name in names {
            guard let piece = editions.lazy.compactMap({ $0.pieces[name] }).first else { return Self.outdated }
            found[name] = piece
        }
        return try Response(json: found)
    }

    private func picture(at path: String) async -> Response {
        guard let picture = editions.lazy.compactMap({ $0.pictures[path] }).first else { return Self.outdated }
        let task = loading[path] ?? Task { [file = app.file] in (try? await Pictures.load(file(picture))) ?? .empty }
        loading[path] = task
        guard var response = await Self.answer(of: task) else { return Self.notYet }
        loading[path] = nil
        // The browser keeps it by itself, and needs no second copy.
        response.headers["Cache-Control"] = "no-store"
        return response
    }

    private func rest() async -> Response {
        // What cannot be had is the engine's to report, and the rest is worth keeping all the same.
        let task =
            fetchingRest
            ?? Task { [fetchRest] in
                try? await fetchRest?()
                fetchingRest = nil
                return .empty
            }
        fetchingRest = task
        return await Self.answer(of: task) ?? Self.notYet
    }

    private func apply(_ marks: [MadeMark]) async -> Receipt {
        var receipt = Receipt()
        do {
            for made in marks {
                receipt.values.append(try await engine.apply(made.mark, madeAt: min(made.time, Date())))
            }
        } catch {
            receipt.problem = "\(error)"
        }
        return receipt
    }

    private static let outdated = Response(409, "The app has moved on since keeping began. Try again.")
    private static let notYet = Response(status: 202)

    /// Nil if it takes long, so that no connection is held for long. The work goes on.
    private static func answer(of task: Task<Response, Never>) async -> Response? {
        let (answers, first) = AsyncStream<Response?>.makeStream()
        let timer = Task {
            try await Task.sleep(for: .seconds(2))
            first.yield(nil)
        }
        defer { timer.cancel() }
        Task { first.yield(await task.value) }
        for await answer in answers { return answer }
        return nil
    }
}
