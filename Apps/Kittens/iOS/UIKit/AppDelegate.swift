import KittensEngine
import UIKit

/// An app with no SwiftUI, which hosts the Kittens screen in a view controller of its own.
@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    static let engine = Kittens.forThisLaunch()
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        window = UIWindow(windowScene: scene)
        window?.rootViewController = UINavigationController(
            rootViewController: KittensViewController(engine: AppDelegate.engine))
        window?.makeKeyAndVisible()
    }
}
