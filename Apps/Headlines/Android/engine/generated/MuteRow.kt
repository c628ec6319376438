// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A mute rule, as it is listed. */
data class MuteRow(
    /** What to send to remove it. */
    val id: Long,
    /** What it mutes. */
    val text: String,
    /** Its kind and its effect, such as "Word, hiding 3 articles". */
    val detail: String,
) {
    companion object : Codec<MuteRow> {
        override fun decode(json: Any?): MuteRow {
            val fields = Fields(json)
            return MuteRow(
                fields["id", Codecs.long],
                fields["text", Codecs.string],
                fields["detail", Codecs.string],
            )
        }

        override fun encode(value: MuteRow): Any {
            return jsonOf(
                "id" to Codecs.long.encode(value.id),
                "text" to Codecs.string.encode(value.text),
                "detail" to Codecs.string.encode(value.detail),
            )
        }
    }
}
