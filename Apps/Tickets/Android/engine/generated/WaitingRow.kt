// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** An edit that the server does not have, as it is shown. */
data class WaitingRow(
    /** What to retry or discard it by. */
    val id: Long,
    /** What it does, such as "Close “The gate sticks”". */
    val summary: String,
    /** What the user wrote, so that it can be copied even if its ticket is gone. */
    val text: String,
    /** "waiting", "refused" or "uncertain". */
    val state: String,
    /** How often sending it has been tried. */
    val attempts: Long,
    /** Why it was refused, or why the last attempt failed. */
    val reason: String? = null,
    /** The state and the attempts in words. */
    val status: String,
) {
    companion object : Codec<WaitingRow> {
        override fun decode(json: Any?): WaitingRow {
            val fields = Fields(json)
            return WaitingRow(
                fields["id", Codecs.long],
                fields["summary", Codecs.string],
                fields["text", Codecs.string],
                fields["state", Codecs.string],
                fields["attempts", Codecs.long],
                fields["reason", Codecs.optional(Codecs.string)],
                fields["status", Codecs.string],
            )
        }

        override fun encode(value: WaitingRow): Any {
            return jsonOf(
                "id" to Codecs.long.encode(value.id),
                "summary" to Codecs.string.encode(value.summary),
                "text" to Codecs.string.encode(value.text),
                "state" to Codecs.string.encode(value.state),
                "attempts" to Codecs.long.encode(value.attempts),
                "reason" to Codecs.optional(Codecs.string).encode(value.reason),
                "status" to Codecs.string.encode(value.status),
            )
        }
    }
}
