// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/**
 * A question or a warning that covers its screen until the user answers it. Every shell draws it by
 * itself.
 */
data class Dialog(
    /** Tells it from the other dialogs of its screen. The Store sets it. */
    val id: Long,
    /** The question, or what has happened. */
    val title: String,
    /** More about it, or nothing. */
    val message: String,
    /** The button that goes ahead. An alert has none. */
    val confirmTitle: String? = null,
    /** The button that only closes the dialog. */
    val cancelTitle: String,
    /** Whether going ahead loses something. */
    val isDestructive: Boolean,
) {
    companion object : Codec<Dialog> {
        override fun decode(json: Any?): Dialog {
            val fields = Fields(json)
            return Dialog(
                fields["id", Codecs.long],
                fields["title", Codecs.string],
                fields["message", Codecs.string],
                fields["confirmTitle", Codecs.optional(Codecs.string)],
                fields["cancelTitle", Codecs.string],
                fields["isDestructive", Codecs.boolean],
            )
        }

        override fun encode(value: Dialog): Any {
            return jsonOf(
                "id" to Codecs.long.encode(value.id),
                "title" to Codecs.string.encode(value.title),
                "message" to Codecs.string.encode(value.message),
                "confirmTitle" to Codecs.optional(Codecs.string).encode(value.confirmTitle),
                "cancelTitle" to Codecs.string.encode(value.cancelTitle),
                "isDestructive" to Codecs.boolean.encode(value.isDestructive),
            )
        }
    }
}
