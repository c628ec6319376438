// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/** One text field of a form: what is in it, and what is wrong with that. */
data class FormField(
    /** What the user has typed. Changing it clears `error`. */
    val text: String,
    /** What is wrong, to show under the field. */
    val error: String? = null,
) {
    companion object : Codec<FormField> {
        override fun decode(json: Any?): FormField {
            val fields = Fields(json)
            return FormField(
                fields["text", Codecs.string],
                fields["error", Codecs.optional(Codecs.string)],
            )
        }

        override fun encode(value: FormField): Any {
            return jsonOf(
                "text" to Codecs.string.encode(value.text),
                "error" to Codecs.optional(Codecs.string).encode(value.error),
            )
        }
    }
}
