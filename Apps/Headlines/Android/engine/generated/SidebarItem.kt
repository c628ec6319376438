// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.FailureKind
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.jsonOf

/** One row of the sidebar. */
data class SidebarItem(
    /** Where it leads. No two rows have the same. */
    val source: Source,
    /** Its name. */
    val title: String,
    /** Its icon. */
    val icon: SidebarItem.Icon,
    /** How many articles are unread or, for Starred, starred. Zero is not shown. */
    val count: Long,
    /** The feed's ID, if it is one. */
    val feedID: Long? = null,
    /** Why the feed's last refresh failed. */
    val problem: String? = null,
    /** The kind of that failure. */
    val problemKind: FailureKind? = null,
    /** What stands for a feed in place of `icon`. */
    val tile: FeedTile? = null,
    /** Whether to leave it out, since the user hides what is read. */
    val isHidden: Boolean,
) {
    /** The icons that a shell draws for rows, each in its own way. */
    enum class Icon(val rawValue: String) {
        HEADLINES("headlines"),
        TODAY("today"),
        UNREAD("unread"),
        STARRED("starred"),
        ALL("all"),
        FOLDER("folder"),
        FEED("feed"),
        ;

        companion object : Codec<SidebarItem.Icon> {
            override fun decode(json: Any?): SidebarItem.Icon {
                return entries.find { it.rawValue == json }
                    ?: throw TandemException("SidebarItem.Icon has no case $json.")
            }

            override fun encode(value: SidebarItem.Icon): Any {
                return value.rawValue
            }
        }
    }

    companion object : Codec<SidebarItem> {
        override fun decode(json: Any?): SidebarItem {
            val fields = Fields(json)
            return SidebarItem(
                fields["source", Source],
                fields["title", Codecs.string],
                fields["icon", SidebarItem.Icon],
                fields["count", Codecs.long],
                fields["feedID", Codecs.optional(Codecs.long)],
                fields["problem", Codecs.optional(Codecs.string)],
                fields["problemKind", Codecs.optional(FailureKind)],
                fields["tile", Codecs.optional(FeedTile)],
                fields["isHidden", Codecs.boolean],
            )
        }

        override fun encode(value: SidebarItem): Any {
            return jsonOf(
                "source" to Source.encode(value.source),
                "title" to Codecs.string.encode(value.title),
                "icon" to SidebarItem.Icon.encode(value.icon),
                "count" to Codecs.long.encode(value.count),
                "feedID" to Codecs.optional(Codecs.long).encode(value.feedID),
                "problem" to Codecs.optional(Codecs.string).encode(value.problem),
                "problemKind" to Codecs.optional(FailureKind).encode(value.problemKind),
                "tile" to Codecs.optional(FeedTile).encode(value.tile),
                "isHidden" to Codecs.boolean.encode(value.isHidden),
            )
        }
    }
}
