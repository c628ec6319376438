// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.contacts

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

/** A searchable list of everyone, or of the favourites. */
class PeopleScreen internal constructor(port: ScreenPort) :
    Store<PeopleScreen.State, PeopleScreen.Intent>(port, PeopleScreen.State, PeopleScreen.Intent),
    ContactsScreen {
    /** What the user can do. */
    sealed interface Intent {
        /** Scrolled, refreshed or retried. */
        data class List(
            val value: ListIntent,
        ) : PeopleScreen.Intent

        /** Changed the text of the search field. */
        data class Typed(
            val query: String,
        ) : PeopleScreen.Intent

        /** Chose a row. */
        data class Opened(
            val id: String,
        ) : PeopleScreen.Intent

        /** Made someone a favourite, or no longer one. */
        data class ToggledFavourite(
            val id: String,
        ) : PeopleScreen.Intent

        companion object : Codec<PeopleScreen.Intent> {
            override fun decode(json: Any?): PeopleScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "list" -> List(
                        fields["_0", ListIntent],
                    )
                    "typed" -> Typed(
                        fields["query", Codecs.string],
                    )
                    "opened" -> Opened(
                        fields["id", Codecs.string],
                    )
                    "toggledFavourite" -> ToggledFavourite(
                        fields["id", Codecs.string],
                    )
                    else -> throw TandemException("PeopleScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: PeopleScreen.Intent): Any {
                return when (value) {
                    is List -> caseOf(
                        "list",
                        "_0" to ListIntent.encode(value.value),
                    )
                    is Typed -> caseOf(
                        "typed",
                        "query" to Codecs.string.encode(value.query),
                    )
                    is Opened -> caseOf(
                        "opened",
                        "id" to Codecs.string.encode(value.id),
                    )
                    is ToggledFavourite -> caseOf(
                        "toggledFavourite",
                        "id" to Codecs.string.encode(value.id),
                    )
                }
            }
        }
    }

    /** What the view draws. */
    data class State(
        /** The heading. */
        val title: String,
        /** What is in the search field. */
        val query: String,
        /** The people. A row's badge is a flag, and it is starred for a favourite. */
        val list: ListState,
        /** What to say when the list has loaded and has no rows. */
        val emptyText: String,
    ) {
        companion object : Codec<PeopleScreen.State> {
            override fun decode(json: Any?): PeopleScreen.State {
                val fields = Fields(json)
                return PeopleScreen.State(
                    fields["title", Codecs.string],
                    fields["query", Codecs.string],
                    fields["list", ListState],
                    fields["emptyText", Codecs.string],
                )
            }

            override fun encode(value: PeopleScreen.State): Any {
                return jsonOf(
                    "title" to Codecs.string.encode(value.title),
                    "query" to Codecs.string.encode(value.query),
                    "list" to ListState.encode(value.list),
                    "emptyText" to Codecs.string.encode(value.emptyText),
                )
            }
        }
    }
}
