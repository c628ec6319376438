// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import java.time.Instant
import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** Says that the device is offline, and how old the news is. */
data class OfflineBanner(
    /** When the list was last updated, to show as a relative time. Nil if it never was. */
    val updatedAt: Instant? = null,
) {
    companion object : Codec<OfflineBanner> {
        override fun decode(json: Any?): OfflineBanner {
            val fields = Fields(json)
            return OfflineBanner(
                fields["updatedAt", Codecs.optional(Codecs.instant)],
            )
        }

        override fun encode(value: OfflineBanner): Any {
            return jsonOf(
                "updatedAt" to Codecs.optional(Codecs.instant).encode(value.updatedAt),
            )
        }
    }
}
