// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A feed to start with. It is fetched only if it is chosen. */
data class Starter(
    /** Its name. */
    val title: String,
    /** What it covers. */
    val summary: String,
    /** Its address. */
    val url: String,
    /** Whether the user follows it already. */
    val isAdded: Boolean,
) {
    companion object : Codec<Starter> {
        override fun decode(json: Any?): Starter {
            val fields = Fields(json)
            return Starter(
                fields["title", Codecs.string],
                fields["summary", Codecs.string],
                fields["url", Codecs.string],
                fields["isAdded", Codecs.boolean],
            )
        }

        override fun encode(value: Starter): Any {
            return jsonOf(
                "title" to Codecs.string.encode(value.title),
                "summary" to Codecs.string.encode(value.summary),
                "url" to Codecs.string.encode(value.url),
                "isAdded" to Codecs.boolean.encode(value.isAdded),
            )
        }
    }
}
