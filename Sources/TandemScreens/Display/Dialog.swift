/// A question or a warning that covers its screen until the user answers it. Every shell draws it by itself.
public struct Dialog: Codable, Equatable, Sendable, Identifiable {
    /// Tells it from the other dialogs of its screen. The Store sets it.
    public internal(set) var id = 0
    /// The question, or what has happened.
    public let title: String
    /// More about it, or nothing.
    public let message: String
    /// The button that goes ahead. An alert has none.
    public let confirmTitle: String?
    /// The button that only closes the dialog.
    public let cancelTitle: String
    /// Whether going ahead loses something.
    public let isDestructive: Bool

    /// A question with a Cancel button, and a button that goes ahead.
    public static func confirmation(_ title: String, message: String = "", button: String, isDestructive: Bool = true)
        -> Dialog
    {
        Dialog(
            title: title, message: message, confirmTitle: button, cancelTitle: "Cancel", isDestructive: isDestructive)
    }

    /// A warning with only an OK button.
    public static func alert(_ title: String, message: String = "") -> Dialog {
        Dialog(title: title, message: message, confirmTitle: nil, cancelTitle: "OK", isDestructive: false)
    }
}
