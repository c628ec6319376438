// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.caseOf

/** The places in Tickets. */
sealed interface TicketsRoute {
    /** The root while nobody is signed in, and a sheet when the server wants a new token. */
    data object SignIn : TicketsRoute

    /** The list. */
    data object Tickets : TicketsRoute

    /** One ticket and its comments. */
    data class Ticket(
        val id: String,
    ) : TicketsRoute

    /** The form for a ticket, or with nil for a new one. */
    data class Editor(
        val id: String? = null,
    ) : TicketsRoute

    /** The edits that the server does not have. */
    data object Waiting : TicketsRoute

    companion object : Codec<TicketsRoute> {
        override fun decode(json: Any?): TicketsRoute {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "signIn" -> SignIn
                "tickets" -> Tickets
                "ticket" -> Ticket(
                    fields["id", Codecs.string],
                )
                "editor" -> Editor(
                    fields["id", Codecs.optional(Codecs.string)],
                )
                "waiting" -> Waiting
                else -> throw TandemException("TicketsRoute has no case $name.")
            }
        }

        override fun encode(value: TicketsRoute): Any {
            return when (value) {
                is SignIn -> caseOf("signIn")
                is Tickets -> caseOf("tickets")
                is Ticket -> caseOf(
                    "ticket",
                    "id" to Codecs.string.encode(value.id),
                )
                is Editor -> caseOf(
                    "editor",
                    "id" to Codecs.optional(Codecs.string).encode(value.id),
                )
                is Waiting -> caseOf("waiting")
            }
        }
    }
}
