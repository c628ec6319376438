// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** One option of a picker of numbers. */
data class Choice(
    /** What to send when it is chosen. */
    val value: Long,
    /** What to show. */
    val title: String,
) {
    companion object : Codec<Choice> {
        override fun decode(json: Any?): Choice {
            val fields = Fields(json)
            return Choice(
                fields["value", Codecs.long],
                fields["title", Codecs.string],
            )
        }

        override fun encode(value: Choice): Any {
            return jsonOf(
                "value" to Codecs.long.encode(value.value),
                "title" to Codecs.string.encode(value.title),
            )
        }
    }
}
