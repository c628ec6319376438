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
    /** What goes before it in place of its number, such as "iv." or "B.". */
    val marker: String? = null,
    /** Set if it is folded away under its first block, as the only item of its list. */
    val fold: Fold? = null,
) {
    companion object : Codec<ListItem> {
        override fun decode(json: Any?): ListItem {
            val fields = Fields(json)
            return ListItem(
                fields["blocks", Codecs.list(Block)],
                fields["marker", Codecs.optional(Codecs.string)],
                fields["fold", Codecs.optional(Fold)],
            )
        }

        override fun encode(value: ListItem): Any {
            return jsonOf(
                "blocks" to Codecs.list(Block).encode(value.blocks),
                "marker" to Codecs.optional(Codecs.string).encode(value.marker),
                "fold" to Codecs.optional(Fold).encode(value.fold),
            )
        }
    }
}
