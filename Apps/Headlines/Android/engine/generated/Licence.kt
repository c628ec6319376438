// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A licence, and the parts of the app that come under it. */
data class Licence(
    /** Its name. */
    val name: String,
    /** The parts. */
    val parts: String,
    /** Its whole text, with the copyright notices. */
    val text: String,
) {
    companion object : Codec<Licence> {
        override fun decode(json: Any?): Licence {
            val fields = Fields(json)
            return Licence(
                fields["name", Codecs.string],
                fields["parts", Codecs.string],
                fields["text", Codecs.string],
            )
        }

        override fun encode(value: Licence): Any {
            return jsonOf(
                "name" to Codecs.string.encode(value.name),
                "parts" to Codecs.string.encode(value.parts),
                "text" to Codecs.string.encode(value.text),
            )
        }
    }
}
