import Foundation
import TandemHTTP
import TandemScreens
import Testing

@testable import TandemWeb

/// A small app whose pages are numbered, and open one another.
struct Notebook: AppEngine {
    var picture: @Sendable () async throws -> URL = { throw CocoaError(.fileNoSuchFile) }

    func makeCoordinator(router: Router<Int>) -> NotebookCoordinator { NotebookCoordinator(router: router) }
    func file(for picture: Picture) async throws -> URL { try await self.picture() }
}

final class NotebookCoordinator: RootCoordinator {
    static let dialog = 99

    let tabs = [Tab(0, title: "Notes"), Tab(50, title: "Archive")]
    private let router: Router<Int>

    init(router: Router<Int>) { self.router = router }

    func destination(for number: Int) -> Destination {
        let note = Destination.screen(Note(initialState: .init(text: "Note \(number)"), open: router.push))
        return number == Self.dialog ? note.modal() : note
    }

    func routes(for link: Link) -> [Int]? {
        link.path.allSatisfy { Int($0) != nil } ? [0] + link.path.compactMap(Int.init) : nil
    }
    func link(for routes: [Int]) -> Link { Link(path: routes.dropFirst().map(String.init)) }
}

struct Note: Screen {
    struct State: Codable, Equatable, Sendable { var text: String }

    enum Intent: Codable, Equatable, Sendable {
        case typed(String)
        case opened(Int)
        case unlocked(Secret)
    }

    let initialState: State
    let open: @MainActor (Int) -> Void

    func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .typed(let text): state.text = text
        case .opened(let number): return .navigate { open(number) }
        case .unlocked(let password): return .message("\(password.reveal().count) letters")
        }
        return .none
    }

    func react(to signal: Signal, _ state: inout State) -> Effect<Self> { .message("\(signal)") }
}

extension Site {
    convenience init(_ engine: Notebook = Notebook()) {
        let view = ScreenView { (state: Note.State, page: Page<Note>) in
            """
            \(page.bar(state.text))<input \(page.onInput("text", Note.Intent.typed))>
            <form \(page.onSubmit("lock") { .unlocked(Secret($0("password"))) })></form>
            <button \(page.onClick(.unlocked(Secret("hunter2"))))></button>\(page.image(Picture(url: "cover")))
            """
        }
        self.init(WebApp(engine, title: "Notebook", views: [view]))
    }

    convenience init(_ app: WebApp) { self.init(app, devices: Devices(dataFolder: .newTemporary), pairing: nil) }
}

extension URL {
    static var newTemporary: URL { .temporaryDirectory.appending(path: UUID().uuidString) }
}

/// Does what the script in a page does.
@MainActor
final class Visitor {
    let site: Site
    let tab: String
    private(set) var stream = EventStream()
    private var number = 0

    init(_ site: Site = Site(), link: String = "/", tab: String? = nil) async throws {
        let body = try JSONEncoder().encode(["link": link, "tab": tab])
        let response = await site.respond(to: Request(method: "POST", path: "/_/open", body: body))
        try #require(response.status == 200)
        self.site = site
        self.tab = String(decoding: response.body, as: UTF8.self)
    }

    @discardableResult
    func listen(isPolling: Bool = false) async throws -> PageUpdate {
        let query = isPolling ? ["tab": tab, "poll": "1"] : ["tab": tab]
        stream = try #require(await site.respond(to: Request(path: "/_/events", query: query)).stream)
        return try await nextUpdate()
    }

    func post(_ kind: PageAction.Kind) async throws -> Int {
        number += 1
        let body = try Wire.encode(PageAction(number: number, kind: kind))
        return await site.respond(to: Request(method: "POST", path: "/_/act", query: ["tab": tab], body: body)).status
    }

    func act(_ kind: PageAction.Kind) async throws -> PageUpdate {
        try #require(try await post(kind) == 204)
        return try await nextUpdate()
    }

    /// The updates since the last call, as one.
    func nextUpdate() async throws -> PageUpdate {
        var updates: [PageUpdate] = []
        while updates.last?.handled != number {
            let bytes = await withCheckedContinuation { [stream] continuation in
                Thread.detachNewThread { continuation.resume(returning: stream.read(upTo: .max)) }
            }
            updates += try String(decoding: try #require(bytes), as: UTF8.self).matches(of: /update\ndata: (.*)/)
                .map { try Wire.decode(PageUpdate.self, from: Data($0.1.utf8)) }
        }
        var update = try #require(updates.last)
        update.html = updates.flatMap { [$0.html] + $0.parts.map(\.html) }.joined()
        update.toasts = updates.flatMap(\.toasts)
        update.pictures = updates.flatMap(\.pictures)
        return update
    }
}

extension PageUpdate {
    var messages: [String] {
        toasts.compactMap { try? Wire.decode(Message<Note.Intent>.self, from: Data($0.message.utf8)).text }
    }
}
