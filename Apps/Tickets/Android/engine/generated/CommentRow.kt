// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import java.time.Instant
import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A comment as it is shown. */
data class CommentRow(
    /** It never changes. */
    val id: String,
    /** Who wrote it. */
    val author: String,
    /** The text. */
    val body: String,
    /** When it was written. */
    val createdAt: Instant,
    /** How it stands, unless the server has it. */
    val syncNote: SyncNote? = null,
) {
    companion object : Codec<CommentRow> {
        override fun decode(json: Any?): CommentRow {
            val fields = Fields(json)
            return CommentRow(
                fields["id", Codecs.string],
                fields["author", Codecs.string],
                fields["body", Codecs.string],
                fields["createdAt", Codecs.instant],
                fields["syncNote", Codecs.optional(SyncNote)],
            )
        }

        override fun encode(value: CommentRow): Any {
            return jsonOf(
                "id" to Codecs.string.encode(value.id),
                "author" to Codecs.string.encode(value.author),
                "body" to Codecs.string.encode(value.body),
                "createdAt" to Codecs.instant.encode(value.createdAt),
                "syncNote" to Codecs.optional(SyncNote).encode(value.syncNote),
            )
        }
    }
}
