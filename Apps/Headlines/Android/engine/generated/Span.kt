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
    /** A line through or under the text, or a colour behind it. */
    val decoration: Decoration? = null,
    /** Whether it stands above or below the line, as an exponent or an index does. */
    val baseline: Baseline? = null,
    /** The direction of the paragraph that it is in, if the author gave one. */
    val direction: TextDirection? = null,
    /** How it is set apart from the direction of the text around it. */
    val isolation: Isolation? = null,
    /** Its language, such as `ar` or `pt-BR`, if the author gave one. */
    val language: String? = null,
    /**
     * The address of a small picture to show in the line, in place of the text, which describes it and may
     * be empty.
     */
    val picture: String? = null,
    /** What to show when it is chosen: the footnote that it marks, or what it is an abbreviation of. */
    val note: List<Span>? = null,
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
                fields["decoration", Codecs.optional(Decoration)],
                fields["baseline", Codecs.optional(Baseline)],
                fields["direction", Codecs.optional(TextDirection)],
                fields["isolation", Codecs.optional(Isolation)],
                fields["language", Codecs.optional(Codecs.string)],
                fields["picture", Codecs.optional(Codecs.string)],
                fields["note", Codecs.optional(Codecs.list(Span))],
            )
        }

        override fun encode(value: Span): Any {
            return jsonOf(
                "text" to Codecs.string.encode(value.text),
                "isBold" to Codecs.boolean.encode(value.isBold),
                "isItalic" to Codecs.boolean.encode(value.isItalic),
                "isCode" to Codecs.boolean.encode(value.isCode),
                "link" to Codecs.optional(Codecs.string).encode(value.link),
                "decoration" to Codecs.optional(Decoration).encode(value.decoration),
                "baseline" to Codecs.optional(Baseline).encode(value.baseline),
                "direction" to Codecs.optional(TextDirection).encode(value.direction),
                "isolation" to Codecs.optional(Isolation).encode(value.isolation),
                "language" to Codecs.optional(Codecs.string).encode(value.language),
                "picture" to Codecs.optional(Codecs.string).encode(value.picture),
                "note" to Codecs.optional(Codecs.list(Span)).encode(value.note),
            )
        }
    }
}
