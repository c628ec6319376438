import Foundation
import TandemDatabase
import TandemHTTP
import TandemLists
import TandemScreens
import TandemSync

extension GitHub.Repo: Identifiable {}

/// The app: an offline list of the Swift project's repositories.
public struct Repos: AppEngine {
    let database: Database
    let source: ListSource

    /// Creates the app, which keeps its data in `folder`. A nil `baseURL` is GitHub's own.
    public init(folder: URL, transport: any HTTPTransport, baseURL: URL? = nil) {
        let table = "CREATE TABLE repos (id INTEGER PRIMARY KEY, name TEXT NOT NULL, description TEXT)"
        database = Database(
            file: folder.appending(path: "repos.sqlite"), migrations: [.tandemLists, Migration("repos", sql: table)])
        let client = HTTPClient(transport: transport, baseURL: baseURL ?? GitHub.baseURL)
        let pager = Pager(
            "swiftlang", in: database, policy: .mirror, freshness: .minutes(30),
            source: .numbered(size: 30) { number in
                Page(try await client.send(GitHub.listRepos(org: "swiftlang", page: number, perPage: 30)))
            },
            store: .upsert(into: "repos"))
        source = ListSource(pager.window(of: GitHub.Repo.self, from: "repos"), pager: pager) { repo in
            ListRow(id: "\(repo.id)", title: repo.name, subtitle: repo.description ?? "")
        }
    }

    /// Makes the coordinator for one window.
    @MainActor public func makeCoordinator(router: Router<ReposRoute>) -> ReposCoordinator {
        ReposCoordinator(app: self)
    }

    /// Closes the database before the program exits.
    public func shutDown() async { await database.shutDown() }
}
