// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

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

/** The tickets, with a filter and a search. */
class TicketsScreen internal constructor(port: ScreenPort) :
    Store<TicketsScreen.State, TicketsScreen.Intent>(port, TicketsScreen.State, TicketsScreen.Intent),
    AnyTicketsScreen {
    /** What the user can do. */
    sealed interface Intent {
        /** Scrolled, refreshed or retried. */
        data class List(
            val value: ListIntent,
        ) : TicketsScreen.Intent

        /** Changed the text of the search field. */
        data class Typed(
            val query: String,
        ) : TicketsScreen.Intent

        /** Chose which tickets to show. */
        data class Chose(
            val filter: TicketFilter,
        ) : TicketsScreen.Intent

        /** Chose a row. */
        data class Opened(
            val id: String,
        ) : TicketsScreen.Intent

        /** Asked for a new ticket. */
        data object TappedNew : TicketsScreen.Intent

        /** Asked to see what is waiting. */
        data object TappedWaiting : TicketsScreen.Intent

        /** Asked to give a new token. */
        data object TappedSignIn : TicketsScreen.Intent

        /** Asked to sign out. */
        data object TappedSignOut : TicketsScreen.Intent

        companion object : Codec<TicketsScreen.Intent> {
            override fun decode(json: Any?): TicketsScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "list" -> List(
                        fields["_0", ListIntent],
                    )
                    "typed" -> Typed(
                        fields["query", Codecs.string],
                    )
                    "chose" -> Chose(
                        fields["filter", TicketFilter],
                    )
                    "opened" -> Opened(
                        fields["id", Codecs.string],
                    )
                    "tappedNew" -> TappedNew
                    "tappedWaiting" -> TappedWaiting
                    "tappedSignIn" -> TappedSignIn
                    "tappedSignOut" -> TappedSignOut
                    else -> throw TandemException("TicketsScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: TicketsScreen.Intent): Any {
                return when (value) {
                    is List -> caseOf(
                        "list",
                        "_0" to ListIntent.encode(value.value),
                    )
                    is Typed -> caseOf(
                        "typed",
                        "query" to Codecs.string.encode(value.query),
                    )
                    is Chose -> caseOf(
                        "chose",
                        "filter" to TicketFilter.encode(value.filter),
                    )
                    is Opened -> caseOf(
                        "opened",
                        "id" to Codecs.string.encode(value.id),
                    )
                    is TappedNew -> caseOf("tappedNew")
                    is TappedWaiting -> caseOf("tappedWaiting")
                    is TappedSignIn -> caseOf("tappedSignIn")
                    is TappedSignOut -> caseOf("tappedSignOut")
                }
            }
        }
    }

    /** What the view draws. */
    data class State(
        /** The repository's name. */
        val title: String,
        /** Which tickets are shown. */
        val filter: TicketFilter,
        /** What is in the search field. */
        val query: String,
        /** How the list stands. */
        val list: ListState,
        /** Its rows. */
        val tickets: kotlin.collections.List<TicketRow>,
        /** What to say when there are none. */
        val emptyText: String,
        /** How many edits the server does not have, in words. Nil if it has them all. */
        val waitingText: String? = null,
        /** What to say if the server no longer takes the token. */
        val signInText: String? = null,
    ) {
        companion object : Codec<TicketsScreen.State> {
            override fun decode(json: Any?): TicketsScreen.State {
                val fields = Fields(json)
                return TicketsScreen.State(
                    fields["title", Codecs.string],
                    fields["filter", TicketFilter],
                    fields["query", Codecs.string],
                    fields["list", ListState],
                    fields["tickets", Codecs.list(TicketRow)],
                    fields["emptyText", Codecs.string],
                    fields["waitingText", Codecs.optional(Codecs.string)],
                    fields["signInText", Codecs.optional(Codecs.string)],
                )
            }

            override fun encode(value: TicketsScreen.State): Any {
                return jsonOf(
                    "title" to Codecs.string.encode(value.title),
                    "filter" to TicketFilter.encode(value.filter),
                    "query" to Codecs.string.encode(value.query),
                    "list" to ListState.encode(value.list),
                    "tickets" to Codecs.list(TicketRow).encode(value.tickets),
                    "emptyText" to Codecs.string.encode(value.emptyText),
                    "waitingText" to Codecs.optional(Codecs.string).encode(value.waitingText),
                    "signInText" to Codecs.optional(Codecs.string).encode(value.signInText),
                )
            }
        }
    }
}
