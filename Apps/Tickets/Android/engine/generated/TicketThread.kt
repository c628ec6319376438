// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A ticket with its comments. */
data class TicketThread(
    /** The ticket. */
    val ticket: TicketSummary,
    /** Its comments, oldest first. */
    val comments: List<CommentRow>,
) {
    companion object : Codec<TicketThread> {
        override fun decode(json: Any?): TicketThread {
            val fields = Fields(json)
            return TicketThread(
                fields["ticket", TicketSummary],
                fields["comments", Codecs.list(CommentRow)],
            )
        }

        override fun encode(value: TicketThread): Any {
            return jsonOf(
                "ticket" to TicketSummary.encode(value.ticket),
                "comments" to Codecs.list(CommentRow).encode(value.comments),
            )
        }
    }
}
