// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A run of text in one style. */
data class Span(
    /** The text, in which a line break is `\n`. */
    val text: String,
    /** Whether the text is strongly emphasized. */
    val isBold: Boolean,
    /** Whether the text is emphasized. */
    val isItalic: Boolean,
    /** Whether the text is code, for a fixed-width font. */
    val isCode: Boolean,
    /** An absolute http(s) or mailto address, less tracking parameters. */
    val link: String? = null,
) {
    companion object : Codec<Span> {
        override fun decode(json: Any?): Span {
            val fields = Fields(json)
            return Span(
                fields["text", Codecs.string],
                fields["isBold", Codecs.boolean],
                fields["isItalic", Codecs.boolean],
                fields["isCode", Codecs.boolean],
                fields["link", Codecs.optional(Codecs.string)],
            )
        }

        override fun encode(value: Span): Any {
            return jsonOf(
                "text" to Codecs.string.encode(value.text),
                "isBold" to Codecs.boolean.encode(value.isBold),
                "isItalic" to Codecs.boolean.encode(value.isItalic),
                "isCode" to Codecs.boolean.encode(value.isCode),
                "link" to Codecs.optional(Codecs.string).encode(value.link),
            )
        }
    }
}
