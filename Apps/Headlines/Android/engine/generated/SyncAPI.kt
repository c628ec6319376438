// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** An API over which an account can sync. */
data class SyncAPI(
    /** What to send when it is chosen. */
    val id: String,
    /** What to show. */
    val name: String,
) {
    companion object : Codec<SyncAPI> {
        override fun decode(json: Any?): SyncAPI {
            val fields = Fields(json)
            return SyncAPI(
                fields["id", Codecs.string],
                fields["name", Codecs.string],
            )
        }

        override fun encode(value: SyncAPI): Any {
            return jsonOf(
                "id" to Codecs.string.encode(value.id),
                "name" to Codecs.string.encode(value.name),
            )
        }
    }
}
