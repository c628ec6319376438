// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.FailureKind
import tandem.runtime.Fields
import tandem.runtime.LoadStatus
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** The lists, folders and feeds, with their unread counts. */
class SidebarScreen internal constructor(port: ScreenPort) :
    Store<SidebarScreen.State, SidebarScreen.Intent>(port, SidebarScreen.State, SidebarScreen.Intent),
    HeadlinesScreen {
    /** What the user does in the sidebar. */
    sealed interface Intent {
        /** Chose a row. */
        data class Selected(
            val source: Source,
        ) : SidebarScreen.Intent

        /** Asked to refresh all feeds. */
        data object Refreshed : SidebarScreen.Intent

        /** Asked for search. */
        data object TappedSearch : SidebarScreen.Intent

        /** Asked to add a feed. */
        data object TappedAddFeed : SidebarScreen.Intent

        /** Asked for a feed's settings. */
        data class TappedEditFeed(
            val id: Long,
        ) : SidebarScreen.Intent

        /** Asked for Settings. */
        data object TappedSettings : SidebarScreen.Intent

        /** Stopped a job, or dismissed its result. */
        data class ClosedJob(
            val id: String,
        ) : SidebarScreen.Intent

        /** Folded a folder's feeds away, or out. */
        data class SetFolder(
            val name: String,
            val isCollapsed: Boolean,
        ) : SidebarScreen.Intent

        /** Hid or showed the feeds that have nothing unread. */
        data object ToggledHidesRead : SidebarScreen.Intent

        /** Asked to go to a feed by its name. */
        data object TappedGoTo : SidebarScreen.Intent

        /** Asked for the feeds that want a look. */
        data object TappedFeedCare : SidebarScreen.Intent

        /** Asked for the articles that mute rules hide. */
        data object TappedHidden : SidebarScreen.Intent

        /** Undid a step, or with nil the latest. */
        data class Undid(
            val step: Long? = null,
        ) : SidebarScreen.Intent

        companion object : Codec<SidebarScreen.Intent> {
            override fun decode(json: Any?): SidebarScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "selected" -> Selected(
                        fields["source", Source],
                    )
                    "refreshed" -> Refreshed
                    "tappedSearch" -> TappedSearch
                    "tappedAddFeed" -> TappedAddFeed
                    "tappedEditFeed" -> TappedEditFeed(
                        fields["id", Codecs.long],
                    )
                    "tappedSettings" -> TappedSettings
                    "closedJob" -> ClosedJob(
                        fields["id", Codecs.string],
                    )
                    "setFolder" -> SetFolder(
                        fields["name", Codecs.string],
                        fields["isCollapsed", Codecs.boolean],
                    )
                    "toggledHidesRead" -> ToggledHidesRead
                    "tappedGoTo" -> TappedGoTo
                    "tappedFeedCare" -> TappedFeedCare
                    "tappedHidden" -> TappedHidden
                    "undid" -> Undid(
                        fields["step", Codecs.optional(Codecs.long)],
                    )
                    else -> throw TandemException("SidebarScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: SidebarScreen.Intent): Any {
                return when (value) {
                    is Selected -> caseOf(
                        "selected",
                        "source" to Source.encode(value.source),
                    )
                    is Refreshed -> caseOf("refreshed")
                    is TappedSearch -> caseOf("tappedSearch")
                    is TappedAddFeed -> caseOf("tappedAddFeed")
                    is TappedEditFeed -> caseOf(
                        "tappedEditFeed",
                        "id" to Codecs.long.encode(value.id),
                    )
                    is TappedSettings -> caseOf("tappedSettings")
                    is ClosedJob -> caseOf(
                        "closedJob",
                        "id" to Codecs.string.encode(value.id),
                    )
                    is SetFolder -> caseOf(
                        "setFolder",
                        "name" to Codecs.string.encode(value.name),
                        "isCollapsed" to Codecs.boolean.encode(value.isCollapsed),
                    )
                    is ToggledHidesRead -> caseOf("toggledHidesRead")
                    is TappedGoTo -> caseOf("tappedGoTo")
                    is TappedFeedCare -> caseOf("tappedFeedCare")
                    is TappedHidden -> caseOf("tappedHidden")
                    is Undid -> caseOf(
                        "undid",
                        "step" to Codecs.optional(Codecs.long).encode(value.step),
                    )
                }
            }
        }
    }

    /** What the sidebar shows. */
    data class State(
        /** Top Headlines, Today, Unread, Starred and All Articles. */
        val lists: List<SidebarItem>,
        /** The folders. */
        val folders: List<SidebarFolder>,
        /** The feeds that are in no folder. */
        val feeds: List<SidebarItem>,
        /** What to show in place of feeds while there are none. */
        val welcome: String? = null,
        /** A line on the sample or the account, such as how many edits wait to be sent. */
        val footnote: String? = null,
        /** How refreshing all feeds stands. */
        val refresh: LoadStatus,
        /** The kind of failure, while that has failed. */
        val failureKind: FailureKind? = null,
        /** The jobs that are running, and those that ended with failures. */
        val jobs: List<JobRow>,
        /** Whether feeds and folders with nothing unread are hidden. */
        val hidesReadFeeds: Boolean,
        /** The app's colours. They are kept current even while the sidebar is out of view. */
        val theme: Theme,
    ) {
        companion object : Codec<SidebarScreen.State> {
            override fun decode(json: Any?): SidebarScreen.State {
                val fields = Fields(json)
                return SidebarScreen.State(
                    fields["lists", Codecs.list(SidebarItem)],
                    fields["folders", Codecs.list(SidebarFolder)],
                    fields["feeds", Codecs.list(SidebarItem)],
                    fields["welcome", Codecs.optional(Codecs.string)],
                    fields["footnote", Codecs.optional(Codecs.string)],
                    fields["refresh", LoadStatus],
                    fields["failureKind", Codecs.optional(FailureKind)],
                    fields["jobs", Codecs.list(JobRow)],
                    fields["hidesReadFeeds", Codecs.boolean],
                    fields["theme", Theme],
                )
            }

            override fun encode(value: SidebarScreen.State): Any {
                return jsonOf(
                    "lists" to Codecs.list(SidebarItem).encode(value.lists),
                    "folders" to Codecs.list(SidebarFolder).encode(value.folders),
                    "feeds" to Codecs.list(SidebarItem).encode(value.feeds),
                    "welcome" to Codecs.optional(Codecs.string).encode(value.welcome),
                    "footnote" to Codecs.optional(Codecs.string).encode(value.footnote),
                    "refresh" to LoadStatus.encode(value.refresh),
                    "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
                    "jobs" to Codecs.list(JobRow).encode(value.jobs),
                    "hidesReadFeeds" to Codecs.boolean.encode(value.hidesReadFeeds),
                    "theme" to Theme.encode(value.theme),
                )
            }
        }
    }
}
