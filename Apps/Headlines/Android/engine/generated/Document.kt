// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/**
 * An article's body as typed blocks, which each shell draws natively. It holds no markup and no control
 * characters.
 */
data class Document(
    /** The blocks, in reading order. */
    val blocks: List<Block>,
    /** What else is known of some of its pictures and recordings, by address. */
    val files: Map<String, FileDetails>? = null,
) {
    companion object : Codec<Document> {
        override fun decode(json: Any?): Document {
            val fields = Fields(json)
            return Document(
                fields["blocks", Codecs.list(Block)],
                fields["files", Codecs.optional(Codecs.map(FileDetails))],
            )
        }

        override fun encode(value: Document): Any {
            return jsonOf(
                "blocks" to Codecs.list(Block).encode(value.blocks),
                "files" to Codecs.optional(Codecs.map(FileDetails)).encode(value.files),
            )
        }
    }
}
