// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A folder and its feeds. */
data class SidebarFolder(
    /** The folder's own row. */
    val item: SidebarItem,
    /** Its feeds. */
    val feeds: List<SidebarItem>,
    /** Whether its feeds are folded away. */
    val isCollapsed: Boolean,
) {
    companion object : Codec<SidebarFolder> {
        override fun decode(json: Any?): SidebarFolder {
            val fields = Fields(json)
            return SidebarFolder(
                fields["item", SidebarItem],
                fields["feeds", Codecs.list(SidebarItem)],
                fields["isCollapsed", Codecs.boolean],
            )
        }

        override fun encode(value: SidebarFolder): Any {
            return jsonOf(
                "item" to SidebarItem.encode(value.item),
                "feeds" to Codecs.list(SidebarItem).encode(value.feeds),
                "isCollapsed" to Codecs.boolean.encode(value.isCollapsed),
            )
        }
    }
}
