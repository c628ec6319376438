// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import java.time.Instant
import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A ticket as it is shown. */
data class TicketSummary(
    /** It never changes. */
    val id: String,
    /** Nil until the server has the ticket. */
    val number: Long? = null,
    /** The title. */
    val title: String,
    /** The description. */
    val body: String,
    /** Whether it is closed. */
    val isClosed: Boolean,
    /** Its number, state and author, such as "#12 · closed · ada". */
    val byline: String,
    /** When it was made. */
    val createdAt: Instant,
    /** How its edits stand, unless the server has them all. */
    val syncNote: SyncNote? = null,
) {
    companion object : Codec<TicketSummary> {
        override fun decode(json: Any?): TicketSummary {
            val fields = Fields(json)
            return TicketSummary(
                fields["id", Codecs.string],
                fields["number", Codecs.optional(Codecs.long)],
                fields["title", Codecs.string],
                fields["body", Codecs.string],
                fields["isClosed", Codecs.boolean],
                fields["byline", Codecs.string],
                fields["createdAt", Codecs.instant],
                fields["syncNote", Codecs.optional(SyncNote)],
            )
        }

        override fun encode(value: TicketSummary): Any {
            return jsonOf(
                "id" to Codecs.string.encode(value.id),
                "number" to Codecs.optional(Codecs.long).encode(value.number),
                "title" to Codecs.string.encode(value.title),
                "body" to Codecs.string.encode(value.body),
                "isClosed" to Codecs.boolean.encode(value.isClosed),
                "byline" to Codecs.string.encode(value.byline),
                "createdAt" to Codecs.instant.encode(value.createdAt),
                "syncNote" to Codecs.optional(SyncNote).encode(value.syncNote),
            )
        }
    }
}
