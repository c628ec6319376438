// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.FormField
import tandem.runtime.LoadStatus
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** One ticket, its comments, and a field for the next. */
class TicketScreen internal constructor(port: ScreenPort) :
    Store<TicketScreen.State, TicketScreen.Intent>(port, TicketScreen.State, TicketScreen.Intent),
    AnyTicketsScreen {
    /** What the user can do. */
    sealed interface Intent {
        /** Changed the comment. */
        data class TypedComment(
            val text: String,
        ) : TicketScreen.Intent

        /** Asked to add the comment. */
        data object SentComment : TicketScreen.Intent

        /** Asked to edit the ticket. */
        data object TappedEdit : TicketScreen.Intent

        /** Closed or reopened it. */
        data object ToggledClosed : TicketScreen.Intent

        /** Asked to delete it. */
        data object TappedDelete : TicketScreen.Intent

        /** Asked to fetch it again. */
        data object Refreshed : TicketScreen.Intent

        companion object : Codec<TicketScreen.Intent> {
            override fun decode(json: Any?): TicketScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "typedComment" -> TypedComment(
                        fields["text", Codecs.string],
                    )
                    "sentComment" -> SentComment
                    "tappedEdit" -> TappedEdit
                    "toggledClosed" -> ToggledClosed
                    "tappedDelete" -> TappedDelete
                    "refreshed" -> Refreshed
                    else -> throw TandemException("TicketScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: TicketScreen.Intent): Any {
                return when (value) {
                    is TypedComment -> caseOf(
                        "typedComment",
                        "text" to Codecs.string.encode(value.text),
                    )
                    is SentComment -> caseOf("sentComment")
                    is TappedEdit -> caseOf("tappedEdit")
                    is ToggledClosed -> caseOf("toggledClosed")
                    is TappedDelete -> caseOf("tappedDelete")
                    is Refreshed -> caseOf("refreshed")
                }
            }
        }
    }

    /** What the view draws. */
    data class State(
        /** The ticket and its comments, once they are read. */
        val thread: TicketThread? = null,
        /** What to say instead, when there is no such ticket. */
        val missingText: String? = null,
        /** How fetching them from the server stands. */
        val refresh: LoadStatus,
        /** The comment that is being written. */
        val comment: FormField,
    ) {
        companion object : Codec<TicketScreen.State> {
            override fun decode(json: Any?): TicketScreen.State {
                val fields = Fields(json)
                return TicketScreen.State(
                    fields["thread", Codecs.optional(TicketThread)],
                    fields["missingText", Codecs.optional(Codecs.string)],
                    fields["refresh", LoadStatus],
                    fields["comment", FormField],
                )
            }

            override fun encode(value: TicketScreen.State): Any {
                return jsonOf(
                    "thread" to Codecs.optional(TicketThread).encode(value.thread),
                    "missingText" to Codecs.optional(Codecs.string).encode(value.missingText),
                    "refresh" to LoadStatus.encode(value.refresh),
                    "comment" to FormField.encode(value.comment),
                )
            }
        }
    }
}
