/// Something that a page reports. Browser/connection.js is the other half.
struct PageAction: Codable {
    enum Kind: Codable {
        /// An Intent that a view wrote into the page, as JSON.
        case send(entry: Int, intent: String)
        /// What was typed or chosen in a named control.
        case fill(entry: Int, control: String, values: [String: String])
        case answer(entry: Int, dialog: Int, isConfirmed: Bool)
        /// The browser's Back, to the entry at this depth.
        case back(depth: Int)
        case close(entry: Int)
        case open(link: String)
        case selectTab(index: Int)
        case hide
        case online(isOnline: Bool)
    }

    /// Rises with each action of a page.
    var number: Int
    var kind: Kind
}

/// What a page should now show.
struct PageUpdate: Codable {
    struct Toast: Codable {
        var entry: Int
        /// A `Message`, as JSON.
        var message: String
    }

    /// The new markup of one part of a pane.
    struct Part: Codable {
        var entry: Int
        var html: String
    }

    /// The number of the last action that this update reflects.
    var handled: Int
    /// Whether a screen is still working on that action, so that further keys are to wait.
    var isBusy: Bool
    var title: String
    /// The deep link to each entry of the stack.
    var links: [String]
    /// The frame, or nothing if the page has it. A pane in it is empty, and marked `data-unchanged`, if only its parts
    /// have changed.
    var html: String
    var parts: [Part]
    var toasts: [Toast]
    /// The paths of pictures that are worth asking for again.
    var pictures: [String]
}
