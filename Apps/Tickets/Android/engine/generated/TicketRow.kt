// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import java.time.Instant
import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** One row of the list of tickets. */
data class TicketRow(
    /** The ticket's ID. */
    val id: String,
    /** Its title. */
    val title: String,
    /** Its number, state and author. */
    val byline: String,
    /** When it was made. */
    val createdAt: Instant,
    /** How its edits stand, unless the server has them all. */
    val syncNote: SyncNote? = null,
) {
    companion object : Codec<TicketRow> {
        override fun decode(json: Any?): TicketRow {
            val fields = Fields(json)
            return TicketRow(
                fields["id", Codecs.string],
                fields["title", Codecs.string],
                fields["byline", Codecs.string],
                fields["createdAt", Codecs.instant],
                fields["syncNote", Codecs.optional(SyncNote)],
            )
        }

        override fun encode(value: TicketRow): Any {
            return jsonOf(
                "id" to Codecs.string.encode(value.id),
                "title" to Codecs.string.encode(value.title),
                "byline" to Codecs.string.encode(value.byline),
                "createdAt" to Codecs.instant.encode(value.createdAt),
                "syncNote" to Codecs.optional(SyncNote).encode(value.syncNote),
            )
        }
    }
}
