// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** One item of a list. */
data class ListItem(
    /** The item's content, never empty. */
    val blocks: List<Block>,
) {
    companion object : Codec<ListItem> {
        override fun decode(json: Any?): ListItem {
            val fields = Fields(json)
            return ListItem(
                fields["blocks", Codecs.list(Block)],
            )
        }

        override fun encode(value: ListItem): Any {
            return jsonOf(
                "blocks" to Codecs.list(Block).encode(value.blocks),
            )
        }
    }
}
