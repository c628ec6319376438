import KittensEngine
import SwiftUI
import TandemScreens
import TandemSwiftUI

@main
struct KittensApp: App {
    private let engine = Kittens.forThisLaunch()

    init() { engine.scheduleBackgroundWork() }

    var body: some Scene {
        WindowGroup {
            NavigationRoot(engine) { store in
                if let store = store as? Store<KittensScreen> { KittensView(store: store) }
            }
        }
    }
}
