// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/** A stretch of text, which may be highlighted as a match for a search. */
data class TextRun(
    /** The text. */
    val text: String,
    /** Whether to highlight it. */
    val isHighlighted: Boolean,
) {
    companion object : Codec<TextRun> {
        override fun decode(json: Any?): TextRun {
            val fields = Fields(json)
            return TextRun(
                fields["text", Codecs.string],
                fields["isHighlighted", Codecs.boolean],
            )
        }

        override fun encode(value: TextRun): Any {
            return jsonOf(
                "text" to Codecs.string.encode(value.text),
                "isHighlighted" to Codecs.boolean.encode(value.isHighlighted),
            )
        }
    }
}
