import HeadlinesLibrary
import TandemTerminal

let settingsCommands: [Command] = [
    .library(
        "mute [KIND] [TEXT...] [--stored]", "Hide arriving articles by word, author or source; alone, list the rules"
    ) { context in
        guard let first = context.operands.first else {
            return try context.print(await context.library.muting.rules())
        }
        guard let kind = MuteRule.Kind(rawValue: first.lowercased()), context.operands.count > 1 else {
            throw UsageError("The form is “headlines mute word TEXT”, or the same with author or source.")
        }
        let text = context.operands.dropFirst().joined(separator: " ")
        let hidesStored = context.arguments.has("--stored")
        context.say(try await context.library.muting.mute(text, by: kind, hidesStored: hidesStored).summary)
    }.explained(
        """
        A rule matches whole words, in any letter case. With --stored it also hides the articles that are here, but for \
        starred ones. “headlines list --hidden” shows what is hidden.
          headlines mute word C++ --stored
          headlines mute source example.com
        """),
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
            let prefix = Styled(setting.name.padded(to: 16)) + Styled(setting.read(preferences).padded(to: 9), .bold)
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
        flag("auto-download", "Whether each refresh saves full text and pictures", \.downloadsAfterRefresh),
        number("disk-budget", "Megabytes for saved pages and pictures", \.diskBudget),
        number("keep-read", "Days that an article stays after it is read, or forever", \.keepReadDays),
        number(
            "keep-unread", "Days that an unread article stays, or forever; starred ones always stay", \.keepUnreadDays),
        number("text-size", "Percent, in the browser and on phones", \.textSize),
        choice("font", "Serif or sans, in the browser and on phones", \.font),
        choice("theme", "System, light or dark", \.theme),
        flag("mark-on-scroll", "Whether an article is read once its row is scrolled past", \.marksReadOnScroll),
        flag("hide-read", "Whether the sidebar hides feeds with nothing unread", \.hidesReadFeeds),
    ]

    private static func flag(_ name: String, _ summary: String, _ path: WritableKeyPath<Preferences, Bool> & Sendable)
        -> Setting
    {
        Setting(name: name, summary: summary) {
            $0[keyPath: path] ? "on" : "off"
        } write: {
            $1[keyPath: path] = try Bool(onOrOff: $0, for: name)
        }
    }

    private static func choice<Option: CaseIterable & RawRepresentable<String> & Sendable>(
        _ name: String, _ summary: String, _ path: WritableKeyPath<Preferences, Option> & Sendable
    ) -> Setting {
        Setting(name: name, summary: summary) {
            $0[keyPath: path].rawValue
        } write: { text, preferences in
            guard let option = Option(rawValue: text) else {
                throw UsageError("\(name) is one of \(Option.allCases.map(\.rawValue).joined(separator: ", ")).")
            }
            preferences[keyPath: path] = option
        }
    }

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

extension Bool {
    init(onOrOff text: String, for name: String) throws {
        guard ["on", "off"].contains(text.lowercased()) else { throw UsageError("\(name) is on or off.") }
        self = text.lowercased() == "on"
    }
}
