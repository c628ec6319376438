import TandemEssentials
import TandemScreens

/// All that a browser is to keep, as of one moment. Browser/keeping.js is the other half.
///
/// The markup is cut into pieces that are named by their hashes, so a browser fetches only those that it lacks.
@MainActor
final class Edition {
    /// Markup and the names of smaller pieces, in turns, beginning and ending with markup.
    typealias Piece = [String]

    struct Index: Encodable {
        struct Place: Encodable {
            let link: String
            let parent: String?
            let rowsLink: String?
            let filter: Filter?
            let piece: String
        }

        struct Filter: Encodable {
            let name: String
            let isOn: Bool
        }

        struct Tab: Encodable {
            let link: String
            let bar: String
        }

        let title: String
        let singular: String
        let plural: String
        let home: String
        let shareLink: String?
        let markOnOpening: String?
        let leftOutCount: Int
        let hasRest: Bool
        var tabs: [Tab] = []
        var places: [Place] = []
        /// The ID of each row that opens something, and the piece that it opens. The most wanted come first.
        var details: [[String]] = []
    }

    private(set) var index: Index
    private(set) var pieces: [String: Piece] = [:]
    private(set) var pictures: [String: Picture] = [:]

    private let app: WebApp
    private var byteCount = 0
    private var paths: [Picture: String] = [:]

    init(_ screens: KeptScreens, of app: WebApp) async throws {
        self.app = app
        index = Index(
            title: app.title, singular: screens.singular, plural: screens.plural, home: screens.home.description,
            shareLink: app.shareLink?.description, markOnOpening: screens.markOnOpening,
            leftOutCount: screens.leftOutCount, hasRest: screens.fetchRest != nil
        )
        index.tabs = drawTabs()
        for place in screens.places {
            try add(place)
            await Task.yield()
        }
        for detail in screens.details.prefix(KeptScreens.rowLimit) where byteCount < Limits.keptTextBytes {
            try Task.checkCancellation()
            try await add(detail)
        }
    }

    private func add(_ place: KeptScreens.Place) throws {
        let isRoot = place.parent == nil
        let pane = try draw(place.state, of: place.screen, id: isRoot ? -1 : -2, isRoot: isRoot)
        index.places.append(
            Index.Place(
                link: place.link.description, parent: place.parent?.description, rowsLink: place.rowsLink?.description,
                filter: place.filter.map { Index.Filter(name: $0.name, isOn: $0.isOn) }, piece: store(pane)))
    }

    /// A detail is stored whole, since its parts are shared with nothing.
    private func add(_ detail: KeptScreens.Detail) async throws {
        guard let state = try await detail.state(detail.id) else { return }
        let pane = try draw(state, of: detail.screen, id: -3, isRoot: false)
        index.details.append([detail.id, store([pane.description])])
    }

    private func draw(_ state: any Sendable, of screen: ObjectIdentifier, id: Int, isRoot: Bool) throws -> HTML {
        let canvas = Canvas(id: id, isRoot: isRoot, isModal: false, isKept: true, pathOfPicture: path)
        guard let view = app.views.first(where: { $0.screen == screen }), let content = view.drawAhead(state, canvas)
        else { throw ServeError("A screen that is to be kept has no web view: \(type(of: state)).") }
        return Frame.keptPane(content, on: canvas, view: view, icon: app.icon)
    }

    /// No screen starts, since none appears.
    private func drawTabs() -> [Index.Tab] {
        let navigation = app.makeNavigation(nil)
        defer { navigation.destroy() }
        guard navigation.tabs.count > 1 else { return [] }
        return navigation.tabs.indices.map { index in
            navigation.selectTab(index)
            return Index.Tab(link: navigation.link, bar: Frame.tabBar(of: navigation, .none).description)
        }
    }

    private func path(of picture: Picture) -> String {
        if let path = paths[picture] { return path }
        let path = Pictures.lastingPath(of: picture)
        paths[picture] = path
        pictures[path] = picture
        return path
    }

    // MARK: Pieces

    /// Stores `html` with each of its parts as a piece, and returns its name.
    private func store(_ html: HTML) -> String {
        var piece: Piece = []
        var written = 0
        var rest = html.slots[...]
        while let offset = rest.first?.offset {
            let run = rest.prefix { $0.offset == offset }
            piece.append(String(decoding: html.frame[written..<offset], as: UTF8.self))
            piece.append(store(run: run.map { store($0.part.html.adding($0.part.keyAttribute)) }))
            written = offset
            rest = rest.dropFirst(run.count)
        }
        piece.append(String(decoding: html.frame[written...], as: UTF8.self))
        return store(piece)
    }

    /// Groups neighbours, such as rows, by about 16. Their own names say where a group ends, so a row that comes or goes
    /// changes only its group.
    private func store(run names: [String]) -> String {
        guard names.count > 1 else { return names[0] }
        var groups: [[String]] = [[]]
        for name in names {
            groups[groups.count - 1].append(name)
            if name.hasSuffix("0") { groups.append([]) }
        }
        func store(joining parts: [String]) -> String {
            // A piece has text before, between and after its parts, and here all of that is empty.
            self.store([""] + parts.flatMap { [$0, ""] })
        }
        return store(joining: groups.map(store(joining:)))
    }

    private func store(_ piece: Piece) -> String {
        let bytes = piece.joined(separator: "\0").utf8
        let name = String(sha256(bytes).prefix(16))
        if pieces.updateValue(piece, forKey: name) == nil { byteCount += bytes.count }
        return name
    }
}
