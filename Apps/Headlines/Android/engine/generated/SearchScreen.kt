// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.ListIntent
import tandem.runtime.ListState
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** Searches the stored articles as the user types. */
class SearchScreen internal constructor(port: ScreenPort) :
    Store<SearchScreen.State, SearchScreen.Intent>(port, SearchScreen.State, SearchScreen.Intent),
    HeadlinesScreen {
    /** What the user does in search. */
    sealed interface Intent {
        /** Changed the text. */
        data class Typed(
            val text: String,
        ) : SearchScreen.Intent

        /** Scrolled or retried. */
        data class List(
            val value: ListIntent,
        ) : SearchScreen.Intent

        /** Opened a row. */
        data class Opened(
            val id: String,
        ) : SearchScreen.Intent

        /** Starred or unstarred a row. */
        data class ToggledStar(
            val id: String,
        ) : SearchScreen.Intent

        /** Marked a row as read or unread. */
        data class ToggledRead(
            val id: String,
        ) : SearchScreen.Intent

        /** Asked NewsAPI instead. */
        data object TappedNewsSearch : SearchScreen.Intent

        /** Switched between the list and the whole library. */
        data object ToggledWithinList : SearchScreen.Intent

        companion object : Codec<SearchScreen.Intent> {
            override fun decode(json: Any?): SearchScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "typed" -> Typed(
                        fields["text", Codecs.string],
                    )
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
                    "tappedNewsSearch" -> TappedNewsSearch
                    "toggledWithinList" -> ToggledWithinList
                    else -> throw TandemException("SearchScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: SearchScreen.Intent): Any {
                return when (value) {
                    is Typed -> caseOf(
                        "typed",
                        "text" to Codecs.string.encode(value.text),
                    )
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
                    is TappedNewsSearch -> caseOf("tappedNewsSearch")
                    is ToggledWithinList -> caseOf("toggledWithinList")
                }
            }
        }
    }

    /** What search shows. */
    data class State(
        /** What has been typed. */
        val text: String,
        /** The articles found, newest first, each with a highlighted snippet as its detail. */
        val list: ListState,
        /** What to show while there are no rows. */
        val empty: EmptyNotice,
        /** Whether to offer the same words to NewsAPI's own search, which costs a request. */
        val offersNewsSearch: Boolean,
        /** The screen's name. */
        val title: String,
        /** The name of the list that search was opened for, if any. */
        val listTitle: String? = null,
        /** Whether only that list is searched. */
        val isWithinList: Boolean,
        /** Whether the text has changed and has yet to be searched for. */
        val isTyping: Boolean,
    ) {
        companion object : Codec<SearchScreen.State> {
            override fun decode(json: Any?): SearchScreen.State {
                val fields = Fields(json)
                return SearchScreen.State(
                    fields["text", Codecs.string],
                    fields["list", ListState],
                    fields["empty", EmptyNotice],
                    fields["offersNewsSearch", Codecs.boolean],
                    fields["title", Codecs.string],
                    fields["listTitle", Codecs.optional(Codecs.string)],
                    fields["isWithinList", Codecs.boolean],
                    fields["isTyping", Codecs.boolean],
                )
            }

            override fun encode(value: SearchScreen.State): Any {
                return jsonOf(
                    "text" to Codecs.string.encode(value.text),
                    "list" to ListState.encode(value.list),
                    "empty" to EmptyNotice.encode(value.empty),
                    "offersNewsSearch" to Codecs.boolean.encode(value.offersNewsSearch),
                    "title" to Codecs.string.encode(value.title),
                    "listTitle" to Codecs.optional(Codecs.string).encode(value.listTitle),
                    "isWithinList" to Codecs.boolean.encode(value.isWithinList),
                    "isTyping" to Codecs.boolean.encode(value.isTyping),
                )
            }
        }
    }
}
