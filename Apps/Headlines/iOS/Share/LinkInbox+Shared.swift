import SwiftUI
import TandemScreens

extension LinkInbox {
    /// Where the share extension leaves links for the app. Nil in a build that is not signed for their app group.
    static var shared: LinkInbox? {
        guard let group = Bundle.main.object(forInfoDictionaryKey: "TandemAppGroup") as? String,
            let folder = FileManager.default.containerURL(forSecurityApplicationGroupIdentifier: group)
        else { return nil }
        return LinkInbox(folder: folder.appending(path: "Shared links"))
    }
}
