// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

import java.time.Instant

/** One row as it is shown, whatever its source. */
data class ListRow(
    /** Stays the same for as long as the row exists. */
    val id: String,
    /** The main line. */
    val title: String,
    /** The second line. */
    val subtitle: String,
    /** A longer text, such as a summary or a search snippet. */
    val detail: List<TextRun>,
    /** A thumbnail. */
    val picture: Picture? = null,
    /** When it happened. */
    val time: Instant? = null,
    /** A few characters beside the title, such as a flag or a count. */
    val badge: String? = null,
    /** Whether the user has yet to see it. */
    val isUnread: Boolean,
    /** Whether the user has starred it. */
    val isStarred: Boolean,
    /**
     * The heading that it stands under, such as its day. A list draws one wherever it differs from the row
     * before.
     */
    val section: String? = null,
) {
    companion object : Codec<ListRow> {
        override fun decode(json: Any?): ListRow {
            val fields = Fields(json)
            return ListRow(
                fields["id", Codecs.string],
                fields["title", Codecs.string],
                fields["subtitle", Codecs.string],
                fields["detail", Codecs.list(TextRun)],
                fields["picture", Codecs.optional(Picture)],
                fields["time", Codecs.optional(Codecs.instant)],
                fields["badge", Codecs.optional(Codecs.string)],
                fields["isUnread", Codecs.boolean],
                fields["isStarred", Codecs.boolean],
                fields["section", Codecs.optional(Codecs.string)],
            )
        }

        override fun encode(value: ListRow): Any {
            return jsonOf(
                "id" to Codecs.string.encode(value.id),
                "title" to Codecs.string.encode(value.title),
                "subtitle" to Codecs.string.encode(value.subtitle),
                "detail" to Codecs.list(TextRun).encode(value.detail),
                "picture" to Codecs.optional(Picture).encode(value.picture),
                "time" to Codecs.optional(Codecs.instant).encode(value.time),
                "badge" to Codecs.optional(Codecs.string).encode(value.badge),
                "isUnread" to Codecs.boolean.encode(value.isUnread),
                "isStarred" to Codecs.boolean.encode(value.isStarred),
                "section" to Codecs.optional(Codecs.string).encode(value.section),
            )
        }
    }
}
