// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/** How one kind of loading stands. */
sealed interface LoadStatus {
    /** Nothing is under way. */
    data object Idle : LoadStatus

    /** It is under way. */
    data object Loading : LoadStatus

    /** It failed. The message says why and what to do. */
    data class Failed(
        val message: String,
    ) : LoadStatus

    companion object : Codec<LoadStatus> {
        override fun decode(json: Any?): LoadStatus {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "idle" -> Idle
                "loading" -> Loading
                "failed" -> Failed(
                    fields["message", Codecs.string],
                )
                else -> throw TandemException("LoadStatus has no case $name.")
            }
        }

        override fun encode(value: LoadStatus): Any {
            return when (value) {
                is Idle -> caseOf("idle")
                is Loading -> caseOf("loading")
                is Failed -> caseOf(
                    "failed",
                    "message" to Codecs.string.encode(value.message),
                )
            }
        }
    }
}
