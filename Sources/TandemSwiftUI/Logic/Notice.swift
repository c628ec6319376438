import Foundation
import TandemScreens

/// A message of any screen, with its action bound to that screen's Store.
struct Notice: Identifiable, Sendable {
    struct Action: Sendable {
        let title: String
        let perform: @MainActor () -> Void
    }

    let id = UUID()
    let text: String
    let action: Action?

    /// How long it stays. Nil, until it is dismissed, where VoiceOver needs time to reach its button.
    func duration(withVoiceOver: Bool) -> Duration? {
        if action != nil, withVoiceOver { return nil }
        return .seconds(action == nil ? 3 : 6) + .milliseconds(40 * text.count)
    }
}

@MainActor
protocol NoticeSource: Sendable {
    var hasMessage: Bool { get }
    func takeNotice() -> Notice?
}

extension Store: NoticeSource {
    func takeNotice() -> Notice? {
        guard let message = takeMessage() else { return nil }
        guard let title = message.actionTitle, let intent = message.action else {
            return Notice(text: message.text, action: nil)
        }
        return Notice(text: message.text, action: Notice.Action(title: title) { [weak self] in self?.send(intent) })
    }
}
