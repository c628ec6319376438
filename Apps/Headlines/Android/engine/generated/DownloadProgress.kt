// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A download under way. */
data class DownloadProgress(
    /** How many articles are done. */
    val done: Long,
    /** How many there are; 0 until that is known. */
    val total: Long,
) {
    companion object : Codec<DownloadProgress> {
        override fun decode(json: Any?): DownloadProgress {
            val fields = Fields(json)
            return DownloadProgress(
                fields["done", Codecs.long],
                fields["total", Codecs.long],
            )
        }

        override fun encode(value: DownloadProgress): Any {
            return jsonOf(
                "done" to Codecs.long.encode(value.done),
                "total" to Codecs.long.encode(value.total),
            )
        }
    }
}
