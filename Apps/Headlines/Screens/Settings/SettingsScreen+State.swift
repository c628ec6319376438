import HeadlinesLibrary
import TandemEssentials
import TandemHTTP
import TandemScreens

/// One option of a picker of numbers.
public struct Choice: Codable, Equatable, Sendable {
    /// What to send when it is chosen.
    public var value: Int
    /// What to show.
    public var title: String

    static let textSizes = [80, 90, 100, 115, 130, 150, 175, 200].map { Choice(value: $0, title: "\($0)%") }
}

/// A number, and the options for it. The current value is always among them.
public struct NumberSetting: Codable, Equatable, Sendable {
    /// The current value.
    public var value = 0
    /// The options.
    public var choices: [Choice] = []
}

/// A country whose top headlines can be shown.
public struct Country: Codable, Equatable, Sendable {
    /// Its two-letter code.
    public var code: String
    /// Its name.
    public var name: String
}

/// What a mute rule looks at.
public enum MuteKind: String, Codable, CaseIterable, Sendable {
    /// A word or phrase in the title or summary.
    case word
    /// The author's name.
    case author
    /// The name of a feed or publisher, or a site's host.
    case source

    var stored: MuteRule.Kind { MuteRule.Kind(rawValue: rawValue) ?? .word }
}

/// A mute rule, as it is listed.
public struct MuteRow: Codable, Equatable, Sendable {
    /// What to send to remove it.
    public var id: Int64
    /// What it mutes.
    public var text: String
    /// Its kind and its effect, such as "Word, hiding 3 articles".
    public var detail: String
}

/// The signed-in account.
public struct AccountSummary: Codable, Equatable, Sendable {
    /// Who is signed in, and where.
    public var title: String
    /// When it last synced.
    public var syncedAt: Date?
    /// How many edits wait to be sent, or why syncing failed.
    public var notice: String?
    /// Whether the server no longer accepts the password, so that the way to sign in should be offered.
    public var needsSignIn: Bool
    /// The edits that the server has refused for good.
    public var refusals: [String]
    /// The kind of failure, if the last sync failed.
    public var failureKind: FailureKind?
}

/// A download under way.
public struct DownloadProgress: Codable, Equatable, Sendable {
    /// How many articles are done.
    public var done: Int
    /// How many there are; 0 until that is known.
    public var total: Int
}

/// A backup that waits for the user to save it somewhere. It is deleted when Settings closes.
public struct BackupFile: Codable, Equatable, Sendable {
    /// Where it is on this device.
    public var path: String
    /// The name to save it under.
    public var name: String
    /// Its size, such as "12 MB".
    public var size: String
}

/// How backing up, restoring and repairing stand. They work on a library that cannot be read, too.
public struct Backups: Codable, Equatable, Sendable {
    /// Whether one of them is under way, or why the last failed.
    public var status = LoadStatus.idle
    /// What a backup holds, or what the last restore or repair did.
    public var note = "A backup holds your feeds, articles, marks and settings, but no pictures or passwords."
    /// The backup that was last made.
    public var readyFile: BackupFile?
    /// Where the view copies a file that the user has chosen to restore, before it says so.
    public var incomingPath = ""
    /// A question to put to the user before restoring.
    public var restoreWarning: String?
}

extension SettingsScreen {
    /// What Settings shows.
    public struct State: Codable, Equatable, Sendable, FailureShowing {
        /// Whether the fields below have been read.
        public var isLoaded = false
        /// The code of the country whose top headlines are shown.
        public var country = ""
        /// The countries to choose from.
        public var countries: [Country] = []
        /// Whether there is a NewsAPI key, how to get one, and for how long it is kept.
        public var keyNote = ""
        /// The size of an article's text, in percent.
        public var textSize = NumberSetting()
        /// Whether full text and pictures are saved after each refresh.
        public var downloadsAfterRefresh = false
        /// The megabytes that saved pages and pictures may take.
        public var diskBudget = NumberSetting()
        /// How much of that is used, such as "12 MB in use".
        public var diskUse = ""
        /// Set while a download runs.
        public var download: DownloadProgress?
        /// The days for which an article is kept after it is read.
        public var keepRead = NumberSetting()
        /// The days for which an unread article is kept.
        public var keepUnread = NumberSetting()
        /// The mute rules.
        public var muteRules: [MuteRow] = []
        /// The subscriptions as an OPML file, for the view to save or share.
        public var opml = ""
        /// Nil if nobody is signed in.
        public var account: AccountSummary?
        /// How a sync that the user asked for stands.
        public var sync = LoadStatus.idle
        /// A question to put to the user before signing out.
        public var signOutWarning: String?
        /// Backing up, restoring and repairing, which a view shows whether or not the rest is loaded.
        public var backups = Backups()
        /// How the last download that the user asked for went.
        public var downloadResult: JobRow?
        /// The sync that is running, or what the last one did. A failure is in the account's notice.
        public var syncJob: JobRow?
        /// The kind of failure, while syncing or a backup has failed.
        public var failureKind: FailureKind?
        /// The app's colours.
        public var theme = Theme.system
        /// The letters of an article's text.
        public var typeface = Typeface.serif
        /// Whether an article counts as read once its row has been scrolled past.
        public var marksReadOnScroll = false
        /// Whether there is a NewsAPI key, which can be removed.
        public var hasKey = false
        /// Whether a phone downloads by itself only on an unmetered network, such as Wi-Fi.
        public var downloadsOnlyUnmetered = true
    }

    /// What the user does in Settings.
    public enum Intent: Codable, Equatable, Sendable {
        /// Chose a country.
        case choseCountry(code: String)
        /// Entered a NewsAPI key. A blank one removes it.
        case enteredKey(key: Secret)
        /// Chose a text size.
        case choseTextSize(value: Int)
        /// Switched downloading after each refresh.
        case toggledDownloadsAfterRefresh
        /// Chose a disk budget.
        case choseDiskBudget(value: Int)
        /// Asked to download now.
        case tappedDownload
        /// Stopped that download. The next one resumes it.
        case stoppedDownload
        /// Chose how long read articles are kept.
        case choseKeepRead(value: Int)
        /// Chose how long unread articles are kept.
        case choseKeepUnread(value: Int)
        /// Added a mute rule.
        case muted(kind: MuteKind, text: String)
        /// Removed a mute rule.
        case unmuted(id: Int64)
        /// Asked to sign in.
        case tappedSignIn
        /// Asked to sync now.
        case tappedSync
        /// Has seen the refused edits.
        case dismissedRefusals
        /// Asked to sign out.
        case tappedSignOut
        /// Answered the warning.
        case answeredSignOut(isConfirmed: Bool)
        /// Closed Settings.
        case closed
        /// Asked for a backup.
        case tappedBackUp
        /// Chose a file to restore, which the view has copied to ``Backups/incomingPath``.
        case choseBackup
        /// Answered the question about restoring.
        case answeredRestore(isConfirmed: Bool)
        /// Asked for the library to be checked and repaired.
        case tappedRepair
        /// Stopped a job, or dismissed its result.
        case closedJob(id: String)
        /// Chose the app's colours.
        case choseTheme(theme: Theme)
        /// Chose the letters of an article's text.
        case choseTypeface(typeface: Typeface)
        /// Switched marking articles as read by scrolling past them.
        case toggledMarksReadOnScroll
        /// Asked for a mute rule to hide the articles that are stored too.
        case appliedRule(id: Int64)
        /// Undid the adding or applying of a mute rule.
        case undid(step: Int64)
        /// Switched keeping downloads to unmetered networks.
        case toggledDownloadsOnlyUnmetered
        /// Asked for the version, the privacy notes and the licences.
        case tappedAbout
    }
}
