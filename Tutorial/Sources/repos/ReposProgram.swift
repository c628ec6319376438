import Foundation
import ReposEngine
import TandemScreens
import TandemTerminal
import TandemURLSession
import TandemWeb

@main
enum ReposProgram {
    static func main() async {
        let serve = Command.serve { arguments in
            let folder = arguments["--data"].map { URL(filePath: $0) } ?? .dataFolder(for: "repos")
            let api = try arguments["--api"].map { text in
                guard let url = URL(string: text), url.host() != nil else { throw UsageError("--api needs a URL.") }
                return url
            }
            let engine = Repos(folder: folder, transport: URLSessionTransport(), baseURL: api)
            return WebApp(engine, title: "Repos", views: [ScreenView(repoList)])
        }
        await Program(
            "repos", version: "1.0", summary: "An offline list of repositories.",
            options: ["--data DIR": "Where the list is kept", "--api URL": "A server other than GitHub's"],
            commands: [serve]
        ).main()
    }
}

@MainActor
func repoList(_ state: RepoListScreen.State, _ page: Page<RepoListScreen>) -> HTML {
    """
    \(page.bar("Repos", actions: [page.button(.refresh, "Refresh", .list(.refresh), key: "r")]))
    \(page.list(state.list, send: { .list($0) }, empty: .empty(.list, "No repositories")))
    """
}
