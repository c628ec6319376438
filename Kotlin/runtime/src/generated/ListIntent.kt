// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/** What a user does to any list. */
sealed interface ListIntent {
    /** Asked for fresh rows. */
    data object Refresh : ListIntent

    /** Asked to repeat whatever failed. */
    data object Retry : ListIntent

    /**
     * Brought a row into view. It is cheap to send for every row: the window moves, and the next page loads,
     * only when the row is near an end.
     */
    data class Scrolled(
        val to: String,
    ) : ListIntent

    companion object : Codec<ListIntent> {
        override fun decode(json: Any?): ListIntent {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "refresh" -> Refresh
                "retry" -> Retry
                "scrolled" -> Scrolled(
                    fields["to", Codecs.string],
                )
                else -> throw TandemException("ListIntent has no case $name.")
            }
        }

        override fun encode(value: ListIntent): Any {
            return when (value) {
                is Refresh -> caseOf("refresh")
                is Retry -> caseOf("retry")
                is Scrolled -> caseOf(
                    "scrolled",
                    "to" to Codecs.string.encode(value.to),
                )
            }
        }
    }
}
