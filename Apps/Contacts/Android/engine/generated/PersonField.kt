// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.contacts

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** One line of a person's details. */
data class PersonField(
    /** What it is, such as "Email". No two fields of a person have the same label. */
    val label: String,
    /** The text to show. */
    val value: String,
    /** The `mailto:` or `tel:` address that choosing it opens. */
    val link: String? = null,
) {
    companion object : Codec<PersonField> {
        override fun decode(json: Any?): PersonField {
            val fields = Fields(json)
            return PersonField(
                fields["label", Codecs.string],
                fields["value", Codecs.string],
                fields["link", Codecs.optional(Codecs.string)],
            )
        }

        override fun encode(value: PersonField): Any {
            return jsonOf(
                "label" to Codecs.string.encode(value.label),
                "value" to Codecs.string.encode(value.value),
                "link" to Codecs.optional(Codecs.string).encode(value.link),
            )
        }
    }
}
