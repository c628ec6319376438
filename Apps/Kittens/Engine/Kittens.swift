import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemLists
import TandemScreens
import TandemSync

/// The Kittens app: an endless, offline list of pictures from TheCatAPI.
public struct Kittens: KeepingEngine {
    static let migrations = [
        .tandemLists,
        Migration(
            "kittens",
            sql: "CREATE TABLE kittens (id TEXT PRIMARY KEY, url TEXT NOT NULL, breed TEXT, temperament TEXT)"),
    ]

    /// Fetches the first page if it is stale.
    public let backgroundWork: BackgroundWork
    private let database: Database
    private let window: Window<Int64, Kitten>
    private let source: ListSource
    private let images: ImageCache
    private let host: String?
    var title = "Kittens"

    /// Creates the app, which keeps its data in `folder`. A nil `baseURL` is TheCatAPI's own.
    ///
    /// With no `key` the server sends ten random pictures at a time, and names no breeds.
    public init(folder: URL, transport: any HTTPTransport, baseURL: URL? = nil, key: Secret? = nil) {
        database = Database(file: folder.appending(path: "kittens.sqlite"), migrations: Self.migrations)
        let client = HTTPClient(
            transport: transport, baseURL: baseURL ?? CatAPI.baseURL, credential: key.map(CatAPI.apiKey))
        let pager = Pager(
            "kittens", in: database, policy: .accumulate, freshness: .minutes(30),
            source: .numbered(from: 0, size: nil) { number in
                Page(try await client.send(CatAPI.searchImages(page: number, limit: 25, order: .desc)).map(Kitten.init))
            },
            store: .upsert(into: "kittens"))
        backgroundWork = BackgroundWork(refresh: { _ = try await pager.refresh() })
        window = pager.window(of: Kitten.self, from: "kittens")
        source = ListSource(window, pager: pager, row: \.row)
        images = ImageCache(folder: folder.appending(path: "pictures"), transport: transport)
        host = client.baseURL?.host()
    }

    /// Makes the coordinator for one window.
    @MainActor public func makeCoordinator(router: Router<KittensRoute>) -> KittensCoordinator {
        KittensCoordinator(app: self)
    }

    /// Makes the app's one screen, for a coordinator or for an existing app that hosts it alone.
    @MainActor public func makeScreen() -> KittensScreen {
        KittensScreen(initialState: .init(title: title), list: LiveList(\.list, source: source))
    }

    /// The file of a picture, downloaded if need be. Of private addresses, only the API's own host is fetched.
    public func file(for picture: Picture) async throws -> URL {
        try await images.file(for: picture.url, trustedHost: host)
    }

    /// The first of the stored pictures, for a browser to keep.
    public func screensWorthKeeping() async throws -> KeptScreens {
        let rows = try await window.observe(size: KeptScreens.rowLimit).current.rows.map(\.row)
        var screens = KeptScreens(one: "kitten", many: "kittens")
        screens.add(KittensScreen.self, .init(title: title, list: ListState(rows: rows)), at: Link("/"))
        return screens
    }

    /// Closes the list and the pictures for good.
    public func shutDown() async {
        await images.shutDown()
        await database.shutDown()
    }
}

/// One row of the table `kittens`.
private struct Kitten: Codable, Equatable, Identifiable {
    let id: String
    let url: String
    let breed: String?
    let temperament: String?

    var row: ListRow {
        ListRow(id: id, title: breed ?? "Kitten", subtitle: temperament ?? "", picture: Picture(url: url))
    }

    init(_ image: CatAPI.Image) {
        id = image.id
        url = image.url
        breed = image.breeds?.first?.name
        temperament = image.breeds?.first?.temperament
    }
}
