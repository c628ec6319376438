// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.FailureKind
import tandem.runtime.Fields
import tandem.runtime.LoadStatus
import tandem.runtime.ScreenPort
import tandem.runtime.Secret
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** The user's preferences, mute rules, downloads, account and backups. */
class SettingsScreen internal constructor(port: ScreenPort) :
    Store<SettingsScreen.State, SettingsScreen.Intent>(port, SettingsScreen.State, SettingsScreen.Intent),
    HeadlinesScreen {
    /** What the user does in Settings. */
    sealed interface Intent {
        /** Chose a country. */
        data class ChoseCountry(
            val code: String,
        ) : SettingsScreen.Intent

        /** Entered a NewsAPI key. A blank one removes it. */
        data class EnteredKey(
            val key: Secret,
        ) : SettingsScreen.Intent

        /** Chose a text size. */
        data class ChoseTextSize(
            val value: Long,
        ) : SettingsScreen.Intent

        /** Switched downloading after each refresh. */
        data object ToggledDownloadsAfterRefresh : SettingsScreen.Intent

        /** Chose a disk budget. */
        data class ChoseDiskBudget(
            val value: Long,
        ) : SettingsScreen.Intent

        /** Asked to download now. */
        data object TappedDownload : SettingsScreen.Intent

        /** Stopped that download. The next one resumes it. */
        data object StoppedDownload : SettingsScreen.Intent

        /** Chose how long read articles are kept. */
        data class ChoseKeepRead(
            val value: Long,
        ) : SettingsScreen.Intent

        /** Chose how long unread articles are kept. */
        data class ChoseKeepUnread(
            val value: Long,
        ) : SettingsScreen.Intent

        /** Added a mute rule. */
        data class Muted(
            val kind: MuteKind,
            val text: String,
        ) : SettingsScreen.Intent

        /** Removed a mute rule. */
        data class Unmuted(
            val id: Long,
        ) : SettingsScreen.Intent

        /** Asked to sign in. */
        data object TappedSignIn : SettingsScreen.Intent

        /** Asked to sync now. */
        data object TappedSync : SettingsScreen.Intent

        /** Has seen the refused edits. */
        data object DismissedRefusals : SettingsScreen.Intent

        /** Asked to sign out. */
        data object TappedSignOut : SettingsScreen.Intent

        /** Answered the warning. */
        data class AnsweredSignOut(
            val isConfirmed: Boolean,
        ) : SettingsScreen.Intent

        /** Closed Settings. */
        data object Closed : SettingsScreen.Intent

        /** Asked for a backup. */
        data object TappedBackUp : SettingsScreen.Intent

        /** Chose a file to restore, which the view has copied to `Backups/incomingPath`. */
        data object ChoseBackup : SettingsScreen.Intent

        /** Answered the question about restoring. */
        data class AnsweredRestore(
            val isConfirmed: Boolean,
        ) : SettingsScreen.Intent

        /** Asked for the library to be checked and repaired. */
        data object TappedRepair : SettingsScreen.Intent

        /** Stopped a job, or dismissed its result. */
        data class ClosedJob(
            val id: String,
        ) : SettingsScreen.Intent

        /** Chose the app's colours. */
        data class ChoseTheme(
            val theme: Theme,
        ) : SettingsScreen.Intent

        /** Chose the letters of an article's text. */
        data class ChoseTypeface(
            val typeface: Typeface,
        ) : SettingsScreen.Intent

        /** Switched marking articles as read by scrolling past them. */
        data object ToggledMarksReadOnScroll : SettingsScreen.Intent

        /** Asked for a mute rule to hide the articles that are stored too. */
        data class AppliedRule(
            val id: Long,
        ) : SettingsScreen.Intent

        /** Undid the adding or applying of a mute rule. */
        data class Undid(
            val step: Long,
        ) : SettingsScreen.Intent

        /** Switched keeping downloads to unmetered networks. */
        data object ToggledDownloadsOnlyUnmetered : SettingsScreen.Intent

        /** Asked for the version, the privacy notes and the licences. */
        data object TappedAbout : SettingsScreen.Intent

        companion object : Codec<SettingsScreen.Intent> {
            override fun decode(json: Any?): SettingsScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "choseCountry" -> ChoseCountry(
                        fields["code", Codecs.string],
                    )
                    "enteredKey" -> EnteredKey(
                        fields["key", Codecs.secret],
                    )
                    "choseTextSize" -> ChoseTextSize(
                        fields["value", Codecs.long],
                    )
                    "toggledDownloadsAfterRefresh" -> ToggledDownloadsAfterRefresh
                    "choseDiskBudget" -> ChoseDiskBudget(
                        fields["value", Codecs.long],
                    )
                    "tappedDownload" -> TappedDownload
                    "stoppedDownload" -> StoppedDownload
                    "choseKeepRead" -> ChoseKeepRead(
                        fields["value", Codecs.long],
                    )
                    "choseKeepUnread" -> ChoseKeepUnread(
                        fields["value", Codecs.long],
                    )
                    "muted" -> Muted(
                        fields["kind", MuteKind],
                        fields["text", Codecs.string],
                    )
                    "unmuted" -> Unmuted(
                        fields["id", Codecs.long],
                    )
                    "tappedSignIn" -> TappedSignIn
                    "tappedSync" -> TappedSync
                    "dismissedRefusals" -> DismissedRefusals
                    "tappedSignOut" -> TappedSignOut
                    "answeredSignOut" -> AnsweredSignOut(
                        fields["isConfirmed", Codecs.boolean],
                    )
                    "closed" -> Closed
                    "tappedBackUp" -> TappedBackUp
                    "choseBackup" -> ChoseBackup
                    "answeredRestore" -> AnsweredRestore(
                        fields["isConfirmed", Codecs.boolean],
                    )
                    "tappedRepair" -> TappedRepair
                    "closedJob" -> ClosedJob(
                        fields["id", Codecs.string],
                    )
                    "choseTheme" -> ChoseTheme(
                        fields["theme", Theme],
                    )
                    "choseTypeface" -> ChoseTypeface(
                        fields["typeface", Typeface],
                    )
                    "toggledMarksReadOnScroll" -> ToggledMarksReadOnScroll
                    "appliedRule" -> AppliedRule(
                        fields["id", Codecs.long],
                    )
                    "undid" -> Undid(
                        fields["step", Codecs.long],
                    )
                    "toggledDownloadsOnlyUnmetered" -> ToggledDownloadsOnlyUnmetered
                    "tappedAbout" -> TappedAbout
                    else -> throw TandemException("SettingsScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: SettingsScreen.Intent): Any {
                return when (value) {
                    is ChoseCountry -> caseOf(
                        "choseCountry",
                        "code" to Codecs.string.encode(value.code),
                    )
                    is EnteredKey -> caseOf(
                        "enteredKey",
                        "key" to Codecs.secret.encode(value.key),
                    )
                    is ChoseTextSize -> caseOf(
                        "choseTextSize",
                        "value" to Codecs.long.encode(value.value),
                    )
                    is ToggledDownloadsAfterRefresh -> caseOf("toggledDownloadsAfterRefresh")
                    is ChoseDiskBudget -> caseOf(
                        "choseDiskBudget",
                        "value" to Codecs.long.encode(value.value),
                    )
                    is TappedDownload -> caseOf("tappedDownload")
                    is StoppedDownload -> caseOf("stoppedDownload")
                    is ChoseKeepRead -> caseOf(
                        "choseKeepRead",
                        "value" to Codecs.long.encode(value.value),
                    )
                    is ChoseKeepUnread -> caseOf(
                        "choseKeepUnread",
                        "value" to Codecs.long.encode(value.value),
                    )
                    is Muted -> caseOf(
                        "muted",
                        "kind" to MuteKind.encode(value.kind),
                        "text" to Codecs.string.encode(value.text),
                    )
                    is Unmuted -> caseOf(
                        "unmuted",
                        "id" to Codecs.long.encode(value.id),
                    )
                    is TappedSignIn -> caseOf("tappedSignIn")
                    is TappedSync -> caseOf("tappedSync")
                    is DismissedRefusals -> caseOf("dismissedRefusals")
                    is TappedSignOut -> caseOf("tappedSignOut")
                    is AnsweredSignOut -> caseOf(
                        "answeredSignOut",
                        "isConfirmed" to Codecs.boolean.encode(value.isConfirmed),
                    )
                    is Closed -> caseOf("closed")
                    is TappedBackUp -> caseOf("tappedBackUp")
                    is ChoseBackup -> caseOf("choseBackup")
                    is AnsweredRestore -> caseOf(
                        "answeredRestore",
                        "isConfirmed" to Codecs.boolean.encode(value.isConfirmed),
                    )
                    is TappedRepair -> caseOf("tappedRepair")
                    is ClosedJob -> caseOf(
                        "closedJob",
                        "id" to Codecs.string.encode(value.id),
                    )
                    is ChoseTheme -> caseOf(
                        "choseTheme",
                        "theme" to Theme.encode(value.theme),
                    )
                    is ChoseTypeface -> caseOf(
                        "choseTypeface",
                        "typeface" to Typeface.encode(value.typeface),
                    )
                    is ToggledMarksReadOnScroll -> caseOf("toggledMarksReadOnScroll")
                    is AppliedRule -> caseOf(
                        "appliedRule",
                        "id" to Codecs.long.encode(value.id),
                    )
                    is Undid -> caseOf(
                        "undid",
                        "step" to Codecs.long.encode(value.step),
                    )
                    is ToggledDownloadsOnlyUnmetered -> caseOf("toggledDownloadsOnlyUnmetered")
                    is TappedAbout -> caseOf("tappedAbout")
                }
            }
        }
    }

    /** What Settings shows. */
    data class State(
        /** Whether the fields below have been read. */
        val isLoaded: Boolean,
        /** The code of the country whose top headlines are shown. */
        val country: String,
        /** The countries to choose from. */
        val countries: List<Country>,
        /** Whether there is a NewsAPI key, how to get one, and for how long it is kept. */
        val keyNote: String,
        /** The size of an article's text, in percent. */
        val textSize: NumberSetting,
        /** Whether full text and pictures are saved after each refresh. */
        val downloadsAfterRefresh: Boolean,
        /** The megabytes that saved pages and pictures may take. */
        val diskBudget: NumberSetting,
        /** How much of that is used, such as "12 MB in use". */
        val diskUse: String,
        /** Set while a download runs. */
        val download: DownloadProgress? = null,
        /** The days for which an article is kept after it is read. */
        val keepRead: NumberSetting,
        /** The days for which an unread article is kept. */
        val keepUnread: NumberSetting,
        /** The mute rules. */
        val muteRules: List<MuteRow>,
        /** The subscriptions as an OPML file, for the view to save or share. */
        val opml: String,
        /** Nil if nobody is signed in. */
        val account: AccountSummary? = null,
        /** How a sync that the user asked for stands. */
        val sync: LoadStatus,
        /** A question to put to the user before signing out. */
        val signOutWarning: String? = null,
        /** Backing up, restoring and repairing, which a view shows whether or not the rest is loaded. */
        val backups: Backups,
        /** How the last download that the user asked for went. */
        val downloadResult: JobRow? = null,
        /** The sync that is running, or what the last one did. A failure is in the account's notice. */
        val syncJob: JobRow? = null,
        /** The kind of failure, while syncing or a backup has failed. */
        val failureKind: FailureKind? = null,
        /** The app's colours. */
        val theme: Theme,
        /** The letters of an article's text. */
        val typeface: Typeface,
        /** Whether an article counts as read once its row has been scrolled past. */
        val marksReadOnScroll: Boolean,
        /** Whether there is a NewsAPI key, which can be removed. */
        val hasKey: Boolean,
        /** Whether a phone downloads by itself only on an unmetered network, such as Wi-Fi. */
        val downloadsOnlyUnmetered: Boolean,
    ) {
        companion object : Codec<SettingsScreen.State> {
            override fun decode(json: Any?): SettingsScreen.State {
                val fields = Fields(json)
                return SettingsScreen.State(
                    fields["isLoaded", Codecs.boolean],
                    fields["country", Codecs.string],
                    fields["countries", Codecs.list(Country)],
                    fields["keyNote", Codecs.string],
                    fields["textSize", NumberSetting],
                    fields["downloadsAfterRefresh", Codecs.boolean],
                    fields["diskBudget", NumberSetting],
                    fields["diskUse", Codecs.string],
                    fields["download", Codecs.optional(DownloadProgress)],
                    fields["keepRead", NumberSetting],
                    fields["keepUnread", NumberSetting],
                    fields["muteRules", Codecs.list(MuteRow)],
                    fields["opml", Codecs.string],
                    fields["account", Codecs.optional(AccountSummary)],
                    fields["sync", LoadStatus],
                    fields["signOutWarning", Codecs.optional(Codecs.string)],
                    fields["backups", Backups],
                    fields["downloadResult", Codecs.optional(JobRow)],
                    fields["syncJob", Codecs.optional(JobRow)],
                    fields["failureKind", Codecs.optional(FailureKind)],
                    fields["theme", Theme],
                    fields["typeface", Typeface],
                    fields["marksReadOnScroll", Codecs.boolean],
                    fields["hasKey", Codecs.boolean],
                    fields["downloadsOnlyUnmetered", Codecs.boolean],
                )
            }

            override fun encode(value: SettingsScreen.State): Any {
                return jsonOf(
                    "isLoaded" to Codecs.boolean.encode(value.isLoaded),
                    "country" to Codecs.string.encode(value.country),
                    "countries" to Codecs.list(Country).encode(value.countries),
                    "keyNote" to Codecs.string.encode(value.keyNote),
                    "textSize" to NumberSetting.encode(value.textSize),
                    "downloadsAfterRefresh" to Codecs.boolean.encode(value.downloadsAfterRefresh),
                    "diskBudget" to NumberSetting.encode(value.diskBudget),
                    "diskUse" to Codecs.string.encode(value.diskUse),
                    "download" to Codecs.optional(DownloadProgress).encode(value.download),
                    "keepRead" to NumberSetting.encode(value.keepRead),
                    "keepUnread" to NumberSetting.encode(value.keepUnread),
                    "muteRules" to Codecs.list(MuteRow).encode(value.muteRules),
                    "opml" to Codecs.string.encode(value.opml),
                    "account" to Codecs.optional(AccountSummary).encode(value.account),
                    "sync" to LoadStatus.encode(value.sync),
                    "signOutWarning" to Codecs.optional(Codecs.string).encode(value.signOutWarning),
                    "backups" to Backups.encode(value.backups),
                    "downloadResult" to Codecs.optional(JobRow).encode(value.downloadResult),
                    "syncJob" to Codecs.optional(JobRow).encode(value.syncJob),
                    "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
                    "theme" to Theme.encode(value.theme),
                    "typeface" to Typeface.encode(value.typeface),
                    "marksReadOnScroll" to Codecs.boolean.encode(value.marksReadOnScroll),
                    "hasKey" to Codecs.boolean.encode(value.hasKey),
                    "downloadsOnlyUnmetered" to Codecs.boolean.encode(value.downloadsOnlyUnmetered),
                )
            }
        }
    }
}
