// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/** What a list shows while it has no rows. */
sealed interface ListPlaceholder {
    /** Rows may be on their way. */
    data object Loading : ListPlaceholder

    /** There are none, and nothing went wrong. */
    data object Empty : ListPlaceholder

    /** There are none, because of a failure. The message says why and what to do. */
    data class Failed(
        val message: String,
    ) : ListPlaceholder

    companion object : Codec<ListPlaceholder> {
        override fun decode(json: Any?): ListPlaceholder {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "loading" -> Loading
                "empty" -> Empty
                "failed" -> Failed(
                    fields["message", Codecs.string],
                )
                else -> throw TandemException("ListPlaceholder has no case $name.")
            }
        }

        override fun encode(value: ListPlaceholder): Any {
            return when (value) {
                is Loading -> caseOf("loading")
                is Empty -> caseOf("empty")
                is Failed -> caseOf(
                    "failed",
                    "message" to Codecs.string.encode(value.message),
                )
            }
        }
    }
}
