import Foundation
import TandemDatabase
import TandemHTTP
import TandemScreens
import TandemSync

/// The Contacts app: an offline mirror of a randomuser.me directory. This is where its parts are put together.
public struct Contacts: AppEngine {
    /// Fetches the first page if it is stale, and on an unmetered network the photos of favourites.
    public let backgroundWork: BackgroundWork
    let directory: Directory
    private let images: ImageCache
    private let host: String?
    let isSample: Bool

    /// Creates the app. It touches nothing until it is used.
    ///
    /// - Parameters:
    ///   - folder: Where the people and their photos are kept.
    ///   - transport: Carries the requests.
    ///   - baseURL: The directory's address; nil for randomuser.me.
    ///   - limit: The most people to fetch, since randomuser.me never runs out.
    ///   - now: The time.
    public init(
        folder: URL, transport: any HTTPTransport, baseURL: URL? = nil, limit: Int = 5000,
        now: @escaping @Sendable () -> Date = { Date() }
    ) {
        var safeguards = Safeguards()
        safeguards.derived = [Directory.searchIndex.derivedTables { try Directory.index(where: "1", in: $0) }]
        let database = Database(
            file: folder.appending(path: "contacts.sqlite"), migrations: Directory.migrations, safeguards: safeguards)
        let client = HTTPClient(transport: transport, baseURL: baseURL ?? RandomUser.baseURL)
        let directory = Directory(database: database, client: client, limit: limit, now: now)
        self.directory = directory
        images = ImageCache(folder: folder.appending(path: "photos"), transport: transport) {
            try await directory.photosOfFavourites()
        }
        host = client.baseURL?.host()
        backgroundWork = BackgroundWork(
            refresh: { _ = try await directory.pager.refresh() },
            download: { [images, host] isMetered in
                guard !isMetered else { return }
                for photo in try await directory.photosOfFavourites() {
                    _ = try await images.file(for: photo, trustedHost: host)
                }
            })
        isSample = transport is SampleDirectory
    }

    /// Makes the coordinator for one window.
    @MainActor public func makeCoordinator(router: Router<ContactsRoute>) -> ContactsCoordinator {
        ContactsCoordinator(directory: directory, isSample: isSample, router: router)
    }

    /// The file of a photo, downloaded if need be. Of private addresses, only the directory's own host is fetched.
    public func file(for picture: Picture) async throws -> URL {
        try await images.file(for: picture.url, trustedHost: host)
    }

    /// Closes the directory and the photos for good.
    public func shutDown() async {
        await images.shutDown()
        await directory.database.shutDown()
    }

    /// Fetches every page. Those who have left the server are removed only if its end is reached.
    public func sync(report: @Sendable (Pager.Progress) -> Void = { _ in }) async throws -> Pager.Progress {
        try await directory.pager.loadAll(report: report)
    }

    /// The stored people, in the server's order.
    public func people(limit: Int = .max) async throws -> [Person] {
        try await directory.everyone.observe(size: limit).current.rows.map(\.person)
    }

    /// The stored people whose name, email address or phone digits match `typed`, by name.
    public func search(_ typed: String, limit: Int = .max) async throws -> [Person] {
        try await directory.search(typed).observe(size: limit).current.rows.map(\.person)
    }
}
