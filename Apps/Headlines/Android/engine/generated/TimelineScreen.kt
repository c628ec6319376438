// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.FailureKind
import tandem.runtime.Fields
import tandem.runtime.ListIntent
import tandem.runtime.ListState
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** A list of articles: a feed, a folder, a category of top headlines, or one of the standing lists. */
class TimelineScreen internal constructor(port: ScreenPort) :
    Store<TimelineScreen.State, TimelineScreen.Intent>(port, TimelineScreen.State, TimelineScreen.Intent),
    HeadlinesScreen {
    /** What the user does in a timeline. */
    sealed interface Intent {
        /** Scrolled, refreshed or retried. */
        data class List(
            val value: ListIntent,
        ) : TimelineScreen.Intent

        /** Opened a row. */
        data class Opened(
            val id: String,
        ) : TimelineScreen.Intent

        /** Starred or unstarred a row. */
        data class ToggledStar(
            val id: String,
        ) : TimelineScreen.Intent

        /** Marked a row as read or unread. */
        data class ToggledRead(
            val id: String,
        ) : TimelineScreen.Intent

        /** Chose a category tab. */
        data class SelectedCategory(
            val name: String,
        ) : TimelineScreen.Intent

        /** Hid or showed the read articles. */
        data object ToggledUnreadOnly : TimelineScreen.Intent

        /** Marked the whole list as read. */
        data object MarkedAllRead : TimelineScreen.Intent

        /** Undid that. It is the action of a message. */
        data object UndidMarkAllRead : TimelineScreen.Intent

        /** Asked for the first unread article. */
        data object TappedNextUnread : TimelineScreen.Intent

        /** Picked one of the starter feeds of the empty notice. */
        data class ChoseStarter(
            val url: String,
        ) : TimelineScreen.Intent

        /** Asked for search. */
        data object TappedSearch : TimelineScreen.Intent

        /** Asked to add a feed. */
        data object TappedAddFeed : TimelineScreen.Intent

        /** Asked for this feed's settings. */
        data object TappedEditFeed : TimelineScreen.Intent

        /** Asked for Settings. */
        data object TappedSettings : TimelineScreen.Intent

        /** Marked a part of the list as read. */
        data class MarkedRead(
            val part: ListPart,
        ) : TimelineScreen.Intent

        /** Scrolled these rows out at the top. */
        data class Passed(
            val ids: kotlin.collections.List<String>,
        ) : TimelineScreen.Intent

        /** Undid a step, or with nil the latest. */
        data class Undid(
            val step: Long? = null,
        ) : TimelineScreen.Intent

        /** Turned the order round. */
        data object ToggledOldestFirst : TimelineScreen.Intent

        /** Made the rows compact, or full again. */
        data object ToggledCompact : TimelineScreen.Intent

        /** Asked for the next feed of the sidebar. */
        data object TappedNextFeed : TimelineScreen.Intent

        /** Asked for the one before. */
        data object TappedPreviousFeed : TimelineScreen.Intent

        /** Asked to search this list. */
        data object TappedSearchList : TimelineScreen.Intent

        /** Asked to rename or remove this folder. */
        data object TappedEditFolder : TimelineScreen.Intent

        /** Asked for the top headlines. */
        data object TappedTopHeadlines : TimelineScreen.Intent

        companion object : Codec<TimelineScreen.Intent> {
            override fun decode(json: Any?): TimelineScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "list" -> List(
                        fields["_0", ListIntent],
                    )
                    "opened" -> Opened(
                        fields["id", Codecs.string],
                    )
                    "toggledStar" -> ToggledStar(
                        fields["id", Codecs.string],
                    )
                    "toggledRead" -> ToggledRead(
                        fields["id", Codecs.string],
                    )
                    "selectedCategory" -> SelectedCategory(
                        fields["name", Codecs.string],
                    )
                    "toggledUnreadOnly" -> ToggledUnreadOnly
                    "markedAllRead" -> MarkedAllRead
                    "undidMarkAllRead" -> UndidMarkAllRead
                    "tappedNextUnread" -> TappedNextUnread
                    "choseStarter" -> ChoseStarter(
                        fields["url", Codecs.string],
                    )
                    "tappedSearch" -> TappedSearch
                    "tappedAddFeed" -> TappedAddFeed
                    "tappedEditFeed" -> TappedEditFeed
                    "tappedSettings" -> TappedSettings
                    "markedRead" -> MarkedRead(
                        fields["part", ListPart],
                    )
                    "passed" -> Passed(
                        fields["ids", Codecs.list(Codecs.string)],
                    )
                    "undid" -> Undid(
                        fields["step", Codecs.optional(Codecs.long)],
                    )
                    "toggledOldestFirst" -> ToggledOldestFirst
                    "toggledCompact" -> ToggledCompact
                    "tappedNextFeed" -> TappedNextFeed
                    "tappedPreviousFeed" -> TappedPreviousFeed
                    "tappedSearchList" -> TappedSearchList
                    "tappedEditFolder" -> TappedEditFolder
                    "tappedTopHeadlines" -> TappedTopHeadlines
                    else -> throw TandemException("TimelineScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: TimelineScreen.Intent): Any {
                return when (value) {
                    is List -> caseOf(
                        "list",
                        "_0" to ListIntent.encode(value.value),
                    )
                    is Opened -> caseOf(
                        "opened",
                        "id" to Codecs.string.encode(value.id),
                    )
                    is ToggledStar -> caseOf(
                        "toggledStar",
                        "id" to Codecs.string.encode(value.id),
                    )
                    is ToggledRead -> caseOf(
                        "toggledRead",
                        "id" to Codecs.string.encode(value.id),
                    )
                    is SelectedCategory -> caseOf(
                        "selectedCategory",
                        "name" to Codecs.string.encode(value.name),
                    )
                    is ToggledUnreadOnly -> caseOf("toggledUnreadOnly")
                    is MarkedAllRead -> caseOf("markedAllRead")
                    is UndidMarkAllRead -> caseOf("undidMarkAllRead")
                    is TappedNextUnread -> caseOf("tappedNextUnread")
                    is ChoseStarter -> caseOf(
                        "choseStarter",
                        "url" to Codecs.string.encode(value.url),
                    )
                    is TappedSearch -> caseOf("tappedSearch")
                    is TappedAddFeed -> caseOf("tappedAddFeed")
                    is TappedEditFeed -> caseOf("tappedEditFeed")
                    is TappedSettings -> caseOf("tappedSettings")
                    is MarkedRead -> caseOf(
                        "markedRead",
                        "part" to ListPart.encode(value.part),
                    )
                    is Passed -> caseOf(
                        "passed",
                        "ids" to Codecs.list(Codecs.string).encode(value.ids),
                    )
                    is Undid -> caseOf(
                        "undid",
                        "step" to Codecs.optional(Codecs.long).encode(value.step),
                    )
                    is ToggledOldestFirst -> caseOf("toggledOldestFirst")
                    is ToggledCompact -> caseOf("toggledCompact")
                    is TappedNextFeed -> caseOf("tappedNextFeed")
                    is TappedPreviousFeed -> caseOf("tappedPreviousFeed")
                    is TappedSearchList -> caseOf("tappedSearchList")
                    is TappedEditFolder -> caseOf("tappedEditFolder")
                    is TappedTopHeadlines -> caseOf("tappedTopHeadlines")
                }
            }
        }
    }

    /** What a timeline shows. */
    data class State(
        /** What it lists. */
        val source: Source,
        /** Its name. */
        val title: String,
        /** A line under the name, such as "12 unread". */
        val subtitle: String,
        /** The category tabs, if it lists top headlines. */
        val categories: kotlin.collections.List<CategoryTab>,
        /** The articles. A row's subtitle is its source, and its detail the summary. */
        val list: ListState,
        /** Whether read articles are hidden. Nil if this list has no such switch. */
        val showsUnreadOnly: Boolean? = null,
        /** Whether there is anything to mark as read. */
        val hasUnread: Boolean,
        /** Whether it lists one feed, whose settings can be opened. */
        val isFeed: Boolean,
        /** Why that feed's last refresh failed. */
        val problem: String? = null,
        /** The kind of that failure. */
        val problemKind: FailureKind? = null,
        /** Set while the device is offline. */
        val offline: OfflineBanner? = null,
        /** What to show once the list has loaded with no rows, and is not refreshing. */
        val empty: EmptyNotice,
        /** Whether it lists a folder, which can be renamed. */
        val isFolder: Boolean,
        /**
         * Whether the oldest article is at the top. Nil for NewsAPI's lists, which are neither sorted nor
         * searched here.
         */
        val isOldestFirst: Boolean? = null,
        /** Whether rows show only their title. */
        val isCompact: Boolean,
        /** Whether to report the rows that are scrolled past. */
        val marksReadOnScroll: Boolean,
        /** Whether it is looking for the article or feed to open. */
        val isMoving: Boolean,
        /** The app's colours. */
        val theme: Theme,
    ) {
        companion object : Codec<TimelineScreen.State> {
            override fun decode(json: Any?): TimelineScreen.State {
                val fields = Fields(json)
                return TimelineScreen.State(
                    fields["source", Source],
                    fields["title", Codecs.string],
                    fields["subtitle", Codecs.string],
                    fields["categories", Codecs.list(CategoryTab)],
                    fields["list", ListState],
                    fields["showsUnreadOnly", Codecs.optional(Codecs.boolean)],
                    fields["hasUnread", Codecs.boolean],
                    fields["isFeed", Codecs.boolean],
                    fields["problem", Codecs.optional(Codecs.string)],
                    fields["problemKind", Codecs.optional(FailureKind)],
                    fields["offline", Codecs.optional(OfflineBanner)],
                    fields["empty", EmptyNotice],
                    fields["isFolder", Codecs.boolean],
                    fields["isOldestFirst", Codecs.optional(Codecs.boolean)],
                    fields["isCompact", Codecs.boolean],
                    fields["marksReadOnScroll", Codecs.boolean],
                    fields["isMoving", Codecs.boolean],
                    fields["theme", Theme],
                )
            }

            override fun encode(value: TimelineScreen.State): Any {
                return jsonOf(
                    "source" to Source.encode(value.source),
                    "title" to Codecs.string.encode(value.title),
                    "subtitle" to Codecs.string.encode(value.subtitle),
                    "categories" to Codecs.list(CategoryTab).encode(value.categories),
                    "list" to ListState.encode(value.list),
                    "showsUnreadOnly" to Codecs.optional(Codecs.boolean).encode(value.showsUnreadOnly),
                    "hasUnread" to Codecs.boolean.encode(value.hasUnread),
                    "isFeed" to Codecs.boolean.encode(value.isFeed),
                    "problem" to Codecs.optional(Codecs.string).encode(value.problem),
                    "problemKind" to Codecs.optional(FailureKind).encode(value.problemKind),
                    "offline" to Codecs.optional(OfflineBanner).encode(value.offline),
                    "empty" to EmptyNotice.encode(value.empty),
                    "isFolder" to Codecs.boolean.encode(value.isFolder),
                    "isOldestFirst" to Codecs.optional(Codecs.boolean).encode(value.isOldestFirst),
                    "isCompact" to Codecs.boolean.encode(value.isCompact),
                    "marksReadOnScroll" to Codecs.boolean.encode(value.marksReadOnScroll),
                    "isMoving" to Codecs.boolean.encode(value.isMoving),
                    "theme" to Theme.encode(value.theme),
                )
            }
        }
    }
}
