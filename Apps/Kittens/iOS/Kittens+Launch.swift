import Foundation
import KittensEngine
import TandemURLSession

extension Kittens {
    /// The app on TheCatAPI or, given the launch argument `--sample`, on its embedded sample.
    static func forThisLaunch() -> Kittens {
        let folder = URL.applicationSupportDirectory
        return ProcessInfo.processInfo.arguments.contains("--sample")
            ? .sample(folder: folder.appending(path: "Sample"))
            : Kittens(folder: folder.appending(path: "Kittens"), transport: URLSessionTransport())
    }
}
