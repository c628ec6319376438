// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A country whose top headlines can be shown. */
data class Country(
    /** Its two-letter code. */
    val code: String,
    /** Its name. */
    val name: String,
) {
    companion object : Codec<Country> {
        override fun decode(json: Any?): Country {
            val fields = Fields(json)
            return Country(
                fields["code", Codecs.string],
                fields["name", Codecs.string],
            )
        }

        override fun encode(value: Country): Any {
            return jsonOf(
                "code" to Codecs.string.encode(value.code),
                "name" to Codecs.string.encode(value.name),
            )
        }
    }
}
