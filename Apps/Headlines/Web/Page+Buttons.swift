import HeadlinesScreens
import TandemWeb

extension Page {
    /// A labelled button for the strip at the foot of a pane.
    func tool(
        _ icon: Icon, _ title: String, _ intent: S.Intent, key: Character? = nil, isOn: Bool? = nil,
        isEnabled: Bool = true
    ) -> HTML {
        """
        <button \(onClick(intent)) \(.shortcut(key, title)) \(.pressed(isOn)) \(.flag("disabled", !isEnabled))>\
        \(icon)\(title)</button>
        """
    }

    func readButton(isRead: Bool, _ intent: S.Intent, key: Character? = nil) -> HTML {
        button(isRead ? .read : .unread, isRead ? "Mark as unread" : "Mark as read", intent, key: key)
    }

    func starters(_ starters: [Starter], choose: (String) -> S.Intent) -> HTML? {
        let rows = starters.map { starter -> HTML in
            let action =
                starter.isAdded
                ? HTML.aside("Following")
                : button(.plus, "Follow \(starter.title)", choose(starter.url))
            return .setting(starter.title, note: starter.summary, action)
        }
        return rows.isEmpty ? nil : #"<div class="group">\#(rows)</div>"#
    }

    /// A question that must be answered before something is lost.
    func confirmation(_ question: String, _ verb: String, answer: (Bool) -> S.Intent) -> HTML {
        """
        <div class="confirmation" role="alert"><p>\(question)</p><div class="buttons">\
        \(button("Keep", answer(false)))\(button(verb, answer(true), isProminent: true))</div></div>
        """
    }
}
