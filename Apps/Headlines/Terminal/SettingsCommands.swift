import HeadlinesLibrary
import TandemTerminal

let settingsCommands: [Command] = [
    .library("mute [KIND] [TEXT...]", "Hide arriving articles by word, author or source; alone, list the rules") {
        context in
        guard let first = context.operands.first else {
            return try context.print(await context.library.muting.rules())
        }
        guard let kind = MuteRule.Kind(rawValue: first.lowercased()), context.operands.count > 1 else {
            throw UsageError("The form is “headlines mute word TEXT”, or the same with author or source.")
        }
        try await context.library.muting.mute(context.operands.dropFirst().joined(separator: " "), by: kind)
        context.say("Articles that match are hidden from now on, as they arrive.")
    },
    .library("unmute RULE", "Remove a mute rule by its number, and bring back what it hid") { context in
        guard let id = Int64(context.operands[0]) else {
            throw UsageError("Give the rule's number, as “headlines mute” lists it.")
        }
        context.say("Brought back \(try await context.library.muting.unmute(ruleID: id).counting("article")).")
    },
    .library("settings [NAME] [VALUE]", "Show the settings, or change one") { context in
        var shown = Setting.all
        if let name = context.operands.first {
            guard let setting = Setting.all.first(where: { $0.name == name.lowercased() }) else {
                throw UsageError("The settings are \(Setting.all.map(\.name).joined(separator: ", ")).")
            }
            shown = [setting]
            if let value = context.operands.dropFirst().first?.lowercased() {
                try await context.library.preferences.update { try setting.write(value, &$0) }
            }
        }
        let preferences = try await context.library.preferences.current()
        guard !context.wantsJSON else {
            return try Terminal.output.write(
                json: Dictionary(uniqueKeysWithValues: shown.map { ($0.name, $0.read(preferences)) }))
        }
        for setting in shown {
            let prefix = Styled(setting.name.padded(to: 15)) + Styled(setting.read(preferences).padded(to: 9), .bold)
            Terminal.output.write(wrapping: Styled(setting.summary, .dim), prefix: prefix)
        }
    },
]

/// A preference as it is typed and shown.
private struct Setting: Sendable {
    let name: String
    let summary: String
    let read: @Sendable (Preferences) -> String
    let write: @Sendable (String, inout Preferences) throws -> Void

    static let all = [
        Setting(
            name: "country", summary: "Whose top headlines are shown", read: { $0.country }, write: { $1.country = $0 }),
        Setting(name: "auto-download", summary: "Whether each refresh saves full text and pictures") {
            $0.downloadsAfterRefresh ? "on" : "off"
        } write: { text, preferences in
            guard ["on", "off"].contains(text) else { throw UsageError("auto-download is on or off.") }
            preferences.downloadsAfterRefresh = text == "on"
        },
        number("disk-budget", "Megabytes for saved pages and pictures", \.diskBudget),
        number("keep-read", "Days that an article stays after it is read, or forever", \.keepReadDays),
        number(
            "keep-unread", "Days that an unread article stays, or forever; starred ones always stay", \.keepUnreadDays),
        number("text-size", "Percent, in the browser and on phones", \.textSize),
    ]

    private static func number(_ name: String, _ summary: String, _ path: WritableKeyPath<Preferences, Int> & Sendable)
        -> Setting
    {
        Setting(name: name, summary: summary) {
            $0[keyPath: path] == 0 ? "forever" : String($0[keyPath: path])
        } write: { text, preferences in
            guard let value = text == "forever" ? 0 : Int(text) else {
                throw UsageError("\(name) takes a whole number.")
            }
            preferences[keyPath: path] = value
        }
    }
}
