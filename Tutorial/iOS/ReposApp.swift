import Foundation
import ReposEngine
import SwiftUI
import TandemScreens
import TandemSwiftUI
import TandemURLSession

@main
struct ReposApp: App {
    private let engine = Repos(folder: .applicationSupportDirectory, transport: URLSessionTransport())

    var body: some Scene {
        WindowGroup {
            NavigationRoot(engine) { store in
                if let store = store as? Store<RepoListScreen> { RepoListView(store: store) }
            }
        }
    }
}

struct RepoListView: View {
    let store: Store<RepoListScreen>

    var body: some View {
        LiveListView(store, list: \.list, send: { .list($0) }) { row in
            VStack(alignment: .leading) {
                Text(row.title).font(.headline)
                Text(row.subtitle).foregroundStyle(.secondary)
            }
        } empty: {
            ContentUnavailableView("No repositories", systemImage: "tray")
        }
        .navigationTitle("Repos")
    }
}
