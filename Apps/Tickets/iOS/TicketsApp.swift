import SwiftUI
import TandemAccounts
import TandemScreens
import TandemSwiftUI
import TandemURLSession
import TicketsEngine

@main
struct TicketsApp: App {
    private let engine = Self.makeEngine()

    init() { engine.scheduleBackgroundWork() }

    var body: some Scene {
        WindowGroup {
            NavigationRoot(engine) { store in
                switch store {
                case let store as Store<SignInScreen>: SignInView(store: store)
                case let store as Store<TicketsScreen>: TicketsView(store: store)
                case let store as Store<TicketScreen>: TicketView(store: store)
                case let store as Store<EditorScreen>: EditorView(store: store)
                case let store as Store<WaitingScreen>: WaitingView(store: store)
                default: EmptyView()
                }
            }
        }
    }

    private static func makeEngine() -> Tickets {
        let folder = URL.applicationSupportDirectory.appending(path: "Tickets")
        if ProcessInfo.processInfo.arguments.contains("--sample") {
            return .sample(folder: folder.appending(path: "sample"))
        }
        let secrets = KeychainSecretStore(service: Bundle.main.bundleIdentifier ?? "Tickets")
        return Tickets(folder: folder, transport: URLSessionTransport(), secrets: secrets)
    }
}
