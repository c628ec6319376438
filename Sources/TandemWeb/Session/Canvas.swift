import TandemEssentials
import TandemScreens

/// What a view may know of its pane, and what it leaves behind beside its markup.
@MainActor
final class Canvas {
    /// Unique among the panes of a page.
    let id: Int
    let isRoot: Bool
    let isModal: Bool
    /// Whether the view is drawn ahead, for a browser to keep.
    let isKept: Bool
    let pathOfPicture: (Picture) -> String

    /// The title that the view gave its bar.
    var title = ""
    /// What the view's named controls do with their values.
    var controls: [String: ([String: String]) -> Void] = [:]
    /// The files that the view offers, and those that it takes uploads into, by the name of their control.
    var downloads: [String: URL] = [:]
    var uploads: [String: URL] = [:]
    /// How many lists the view has drawn so far, and whether it is in the middle of one.
    var listCount = 0
    var isInList = false
    /// Whether the view has said that it is not ready for keys.
    var holdsKeys = false
    /// What each call of ``Page/each(_:_:key:current:draw:)`` last drew, by its name.
    var drawings: [String: Any] = [:]
    /// How far the view's long text has been read, and how far it had been when the page was last loaded.
    var reachedPlace: Int?
    var placeAtLoad: Int?

    init(id: Int, isRoot: Bool, isModal: Bool, isKept: Bool, pathOfPicture: @escaping (Picture) -> String) {
        self.id = id
        self.isRoot = isRoot
        self.isModal = isModal
        self.isKept = isKept
        self.pathOfPicture = pathOfPicture
    }

    /// Forgets what the next drawing will say again.
    func clear() {
        controls = [:]
        downloads = [:]
        uploads = [:]
        listCount = 0
        holdsKeys = false
    }
}
