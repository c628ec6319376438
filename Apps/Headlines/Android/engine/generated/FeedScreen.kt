// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import java.time.Instant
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

/** One feed's name, folder, password and health, and the way to remove it. */
class FeedScreen internal constructor(port: ScreenPort) :
    Store<FeedScreen.State, FeedScreen.Intent>(port, FeedScreen.State, FeedScreen.Intent),
    HeadlinesScreen {
    /** What the user does in the form. */
    sealed interface Intent {
        /** Superseded by `savedWithAddress`. It saves the form, and keeps the address. */
        data class Saved(
            val title: String,
            val folder: String,
            val user: String,
            val password: Secret,
        ) : FeedScreen.Intent

        /** Asked to remove the feed. */
        data object TappedRemove : FeedScreen.Intent

        /** Answered the warning. */
        data class AnsweredRemoval(
            val isConfirmed: Boolean,
        ) : FeedScreen.Intent

        /** Closed the form. */
        data object Cancelled : FeedScreen.Intent

        /**
         * Saved it. A new address is tried first, and the articles stay. A blank password keeps the old one, and
         * a blank user name removes both.
         */
        data class SavedWithAddress(
            val address: String,
            val title: String,
            val folder: String,
            val user: String,
            val password: Secret,
        ) : FeedScreen.Intent

        /** Switched fetching the page of each article. */
        data object ToggledFullText : FeedScreen.Intent

        /** Switched keeping it out of Unread. */
        data object ToggledQuiet : FeedScreen.Intent

        /** Chose the minutes between refreshes. */
        data class ChoseRefreshInterval(
            val value: Long,
        ) : FeedScreen.Intent

        companion object : Codec<FeedScreen.Intent> {
            override fun decode(json: Any?): FeedScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "saved" -> Saved(
                        fields["title", Codecs.string],
                        fields["folder", Codecs.string],
                        fields["user", Codecs.string],
                        fields["password", Codecs.secret],
                    )
                    "tappedRemove" -> TappedRemove
                    "answeredRemoval" -> AnsweredRemoval(
                        fields["isConfirmed", Codecs.boolean],
                    )
                    "cancelled" -> Cancelled
                    "savedWithAddress" -> SavedWithAddress(
                        fields["address", Codecs.string],
                        fields["title", Codecs.string],
                        fields["folder", Codecs.string],
                        fields["user", Codecs.string],
                        fields["password", Codecs.secret],
                    )
                    "toggledFullText" -> ToggledFullText
                    "toggledQuiet" -> ToggledQuiet
                    "choseRefreshInterval" -> ChoseRefreshInterval(
                        fields["value", Codecs.long],
                    )
                    else -> throw TandemException("FeedScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: FeedScreen.Intent): Any {
                return when (value) {
                    is Saved -> caseOf(
                        "saved",
                        "title" to Codecs.string.encode(value.title),
                        "folder" to Codecs.string.encode(value.folder),
                        "user" to Codecs.string.encode(value.user),
                        "password" to Codecs.secret.encode(value.password),
                    )
                    is TappedRemove -> caseOf("tappedRemove")
                    is AnsweredRemoval -> caseOf(
                        "answeredRemoval",
                        "isConfirmed" to Codecs.boolean.encode(value.isConfirmed),
                    )
                    is Cancelled -> caseOf("cancelled")
                    is SavedWithAddress -> caseOf(
                        "savedWithAddress",
                        "address" to Codecs.string.encode(value.address),
                        "title" to Codecs.string.encode(value.title),
                        "folder" to Codecs.string.encode(value.folder),
                        "user" to Codecs.string.encode(value.user),
                        "password" to Codecs.secret.encode(value.password),
                    )
                    is ToggledFullText -> caseOf("toggledFullText")
                    is ToggledQuiet -> caseOf("toggledQuiet")
                    is ChoseRefreshInterval -> caseOf(
                        "choseRefreshInterval",
                        "value" to Codecs.long.encode(value.value),
                    )
                }
            }
        }
    }

    /** What the form shows. */
    data class State(
        /** Whether the fields below have been read. A view fills its text fields once they have. */
        val isLoaded: Boolean,
        /** Its name. */
        val title: String,
        /** Its address. */
        val url: String,
        /** Its folder, or a blank. */
        val folder: String,
        /** The folders there are, to suggest. */
        val folders: List<String>,
        /** Its user name, or a blank. */
        val user: String,
        /** Whether it comes from the account, so that it has no password here. */
        val isSynced: Boolean,
        /** Whether it can be moved and removed here. Otherwise only its name can be changed. */
        val isEditable: Boolean,
        /** When it last answered well. */
        val updatedAt: Instant? = null,
        /** When it is next fetched by itself. */
        val dueAt: Instant? = null,
        /** Why its last refresh failed. */
        val problem: String? = null,
        /** The kind of that failure. */
        val problemKind: FailureKind? = null,
        /** A question to put to the user before the feed is removed. */
        val removalWarning: String? = null,
        /** How saving or removing stands. */
        val status: LoadStatus,
        /** The kind of failure, while that has failed. */
        val failureKind: FailureKind? = null,
        /** Whether the page of each article is fetched. */
        val fetchesFullText: Boolean,
        /** Whether it is kept out of Unread. */
        val isQuiet: Boolean,
        /**
         * The minutes between refreshes, or 0 for as its server says. Nil if the account's server refreshes it.
         */
        val refreshInterval: NumberSetting? = null,
    ) {
        companion object : Codec<FeedScreen.State> {
            override fun decode(json: Any?): FeedScreen.State {
                val fields = Fields(json)
                return FeedScreen.State(
                    fields["isLoaded", Codecs.boolean],
                    fields["title", Codecs.string],
                    fields["url", Codecs.string],
                    fields["folder", Codecs.string],
                    fields["folders", Codecs.list(Codecs.string)],
                    fields["user", Codecs.string],
                    fields["isSynced", Codecs.boolean],
                    fields["isEditable", Codecs.boolean],
                    fields["updatedAt", Codecs.optional(Codecs.instant)],
                    fields["dueAt", Codecs.optional(Codecs.instant)],
                    fields["problem", Codecs.optional(Codecs.string)],
                    fields["problemKind", Codecs.optional(FailureKind)],
                    fields["removalWarning", Codecs.optional(Codecs.string)],
                    fields["status", LoadStatus],
                    fields["failureKind", Codecs.optional(FailureKind)],
                    fields["fetchesFullText", Codecs.boolean],
                    fields["isQuiet", Codecs.boolean],
                    fields["refreshInterval", Codecs.optional(NumberSetting)],
                )
            }

            override fun encode(value: FeedScreen.State): Any {
                return jsonOf(
                    "isLoaded" to Codecs.boolean.encode(value.isLoaded),
                    "title" to Codecs.string.encode(value.title),
                    "url" to Codecs.string.encode(value.url),
                    "folder" to Codecs.string.encode(value.folder),
                    "folders" to Codecs.list(Codecs.string).encode(value.folders),
                    "user" to Codecs.string.encode(value.user),
                    "isSynced" to Codecs.boolean.encode(value.isSynced),
                    "isEditable" to Codecs.boolean.encode(value.isEditable),
                    "updatedAt" to Codecs.optional(Codecs.instant).encode(value.updatedAt),
                    "dueAt" to Codecs.optional(Codecs.instant).encode(value.dueAt),
                    "problem" to Codecs.optional(Codecs.string).encode(value.problem),
                    "problemKind" to Codecs.optional(FailureKind).encode(value.problemKind),
                    "removalWarning" to Codecs.optional(Codecs.string).encode(value.removalWarning),
                    "status" to LoadStatus.encode(value.status),
                    "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
                    "fetchesFullText" to Codecs.boolean.encode(value.fetchesFullText),
                    "isQuiet" to Codecs.boolean.encode(value.isQuiet),
                    "refreshInterval" to Codecs.optional(NumberSetting).encode(value.refreshInterval),
                )
            }
        }
    }
}
