// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** What to say of something that the server does not have yet. */
data class SyncNote(
    /** "Waiting", "Refused" or "Uncertain". */
    val label: String,
    /** Why, if an attempt has failed. */
    val reason: String? = null,
    /** Whether nothing more happens until the user retries or discards it. */
    val needsUser: Boolean,
) {
    companion object : Codec<SyncNote> {
        override fun decode(json: Any?): SyncNote {
            val fields = Fields(json)
            return SyncNote(
                fields["label", Codecs.string],
                fields["reason", Codecs.optional(Codecs.string)],
                fields["needsUser", Codecs.boolean],
            )
        }

        override fun encode(value: SyncNote): Any {
            return jsonOf(
                "label" to Codecs.string.encode(value.label),
                "reason" to Codecs.optional(Codecs.string).encode(value.reason),
                "needsUser" to Codecs.boolean.encode(value.needsUser),
            )
        }
    }
}
