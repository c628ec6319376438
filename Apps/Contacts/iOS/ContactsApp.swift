import ContactsEngine
import SwiftUI
import TandemScreens
import TandemSwiftUI
import TandemURLSession

@main
struct ContactsApp: App {
    private let engine =
        ProcessInfo.processInfo.arguments.contains("--sample")
        ? Contacts.sample(folder: URL.applicationSupportDirectory.appending(path: "Sample"))
        : Contacts(folder: URL.applicationSupportDirectory.appending(path: "People"), transport: URLSessionTransport())

    init() { engine.scheduleBackgroundWork() }

    var body: some Scene {
        WindowGroup {
            NavigationRoot(engine, tabImages: ["people": "person.2"]) { store in
                switch store {
                case let store as Store<PeopleScreen>: PeopleView(store: store)
                case let store as Store<PersonScreen>: PersonView(store: store)
                default: EmptyView()
                }
            }
            .columns(2)
        }
    }
}
