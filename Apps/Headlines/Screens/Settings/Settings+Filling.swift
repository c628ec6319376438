import HeadlinesLibrary
import TandemEssentials
import TandemLists
import TandemScreens

extension Summaries.Settings {
    func fill(_ state: inout SettingsScreen.State) {
        let days = { (count: Int) in count == 0 ? "For ever" : count.counting("day") }
        state.isLoaded = true
        state.opml = opml
        if state.country != preferences.country { state.countries = Country.all(with: preferences.country) }
        state.country = preferences.country
        state.textSize = NumberSetting(preferences.textSize, of: Choice.textSizes.map(\.value)) { "\($0)%" }
        state.theme = Theme(preferences)
        state.typeface = Typeface(preferences)
        state.marksReadOnScroll = preferences.marksReadOnScroll
        state.downloadsAfterRefresh = preferences.downloadsAfterRefresh
        state.downloadsOnlyUnmetered = preferences.downloadsOnlyUnmetered
        state.diskBudget = NumberSetting(preferences.diskBudget, of: [100, 250, 500, 1000, 2000, 5000]) { "\($0) MB" }
        state.keepRead = NumberSetting(preferences.keepReadDays, of: [0, 7, 30, 90, 365], title: days)
        state.keepUnread = NumberSetting(preferences.keepUnreadDays, of: [0, 7, 30, 90, 365], title: days)
        state.muteRules = muteRules.map {
            MuteRow(
                id: $0.id, text: $0.text,
                detail: "\($0.kind.rawValue.capitalized), hiding \($0.hiddenCount.counting("article"))")
        }
        state.account = account.map {
            AccountSummary(
                title: $0.title, syncedAt: $0.syncedAt, notice: $0.notice, needsSignIn: $0.needsSignIn,
                refusals: $0.refusals, failureKind: $0.problem.map { FailureKind($0.failure.reason) })
        }
    }
}

extension NumberSetting {
    init(_ value: Int, of options: [Int], title: (Int) -> String) {
        self.init(value: value, choices: Set(options + [value]).sorted().map { Choice(value: $0, title: title($0)) })
    }
}

extension Country {
    /// Those that NewsAPI has listed, and the user's own, by name.
    fileprivate static func all(with code: String) -> [Country] {
        Set(Preferences.countries + [code])
            .map { Country(code: $0, name: names[$0] ?? $0) }
            .sorted { $0.name < $1.name }
    }
}
