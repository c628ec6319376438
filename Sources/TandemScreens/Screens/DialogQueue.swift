/// The dialogs of one Store, in the order asked, each with what confirming it does.
struct DialogQueue {
    typealias Confirmed = @MainActor () -> Void

    private var waiting: [(dialog: Dialog, confirmed: Confirmed)] = []
    private var lastID = 0

    var shown: Dialog? { waiting.first?.dialog }

    /// A dialog that is asked for again, as by a double tap, is shown once.
    mutating func add(_ dialog: Dialog, confirmed: @escaping Confirmed) {
        var dialog = dialog
        if let last = waiting.last?.dialog, last.title == dialog.title, last.message == dialog.message {
            waiting.removeLast()
            dialog.id = last.id
        } else {
            lastID += 1
            dialog.id = lastID
        }
        waiting.append((dialog, confirmed))
    }

    /// Closes the dialog that is shown if it has this ID, and returns what confirming it does.
    mutating func close(_ id: Dialog.ID) -> Confirmed? {
        guard shown?.id == id else { return nil }
        let closed = waiting.removeFirst()
        return closed.dialog.confirmTitle == nil ? nil : closed.confirmed
    }
}
