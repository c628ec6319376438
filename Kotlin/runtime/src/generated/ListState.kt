// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/** A bounded window on a list of any length. */
data class ListState(
    /** The rows of the window, in order. */
    val rows: List<ListRow>,
    /** The ID of the row that the window is centred on, or nil at the top. A recreated view scrolls to it. */
    val anchor: String? = null,
    /** Whether there are rows before the window. */
    val hasEarlier: Boolean,
    /** Whether there are rows after the window, stored or still on the server. */
    val hasLater: Boolean,
    /** Whether the stored rows have been read. Until then, no rows does not mean an empty list. */
    val isLoaded: Boolean,
    /** How refreshing stands. */
    val refresh: LoadStatus,
    /** How loading the next page stands. */
    val more: LoadStatus,
    /** The kind of failure, while `refresh` has failed. */
    val refreshFailureKind: FailureKind? = null,
    /** The kind of failure, while `more` has failed. */
    val moreFailureKind: FailureKind? = null,
    /**
     * What to show in place of the rows. It is nil while there are rows: they come before any spinner or
     * error.
     */
    val placeholder: ListPlaceholder? = null,
) {
    companion object : Codec<ListState> {
        override fun decode(json: Any?): ListState {
            val fields = Fields(json)
            return ListState(
                fields["rows", Codecs.list(ListRow)],
                fields["anchor", Codecs.optional(Codecs.string)],
                fields["hasEarlier", Codecs.boolean],
                fields["hasLater", Codecs.boolean],
                fields["isLoaded", Codecs.boolean],
                fields["refresh", LoadStatus],
                fields["more", LoadStatus],
                fields["refreshFailureKind", Codecs.optional(FailureKind)],
                fields["moreFailureKind", Codecs.optional(FailureKind)],
                fields["placeholder", Codecs.optional(ListPlaceholder)],
            )
        }

        override fun encode(value: ListState): Any {
            return jsonOf(
                "rows" to Codecs.list(ListRow).encode(value.rows),
                "anchor" to Codecs.optional(Codecs.string).encode(value.anchor),
                "hasEarlier" to Codecs.boolean.encode(value.hasEarlier),
                "hasLater" to Codecs.boolean.encode(value.hasLater),
                "isLoaded" to Codecs.boolean.encode(value.isLoaded),
                "refresh" to LoadStatus.encode(value.refresh),
                "more" to LoadStatus.encode(value.more),
                "refreshFailureKind" to Codecs.optional(FailureKind).encode(value.refreshFailureKind),
                "moreFailureKind" to Codecs.optional(FailureKind).encode(value.moreFailureKind),
                "placeholder" to Codecs.optional(ListPlaceholder).encode(value.placeholder),
            )
        }
    }
}
