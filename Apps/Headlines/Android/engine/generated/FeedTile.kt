// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.Picture
import tandem.runtime.jsonOf

/** A feed's icon, and the lettered tile to show until that has loaded, or if it cannot be had. */
data class FeedTile(
    /** The first letter of its name. */
    val letter: String,
    /** One of eight colours, from 0, which stays the same. */
    val colour: Long,
    /** Its icon. */
    val picture: Picture? = null,
) {
    companion object : Codec<FeedTile> {
        override fun decode(json: Any?): FeedTile {
            val fields = Fields(json)
            return FeedTile(
                fields["letter", Codecs.string],
                fields["colour", Codecs.long],
                fields["picture", Codecs.optional(Picture)],
            )
        }

        override fun encode(value: FeedTile): Any {
            return jsonOf(
                "letter" to Codecs.string.encode(value.letter),
                "colour" to Codecs.long.encode(value.colour),
                "picture" to Codecs.optional(Picture).encode(value.picture),
            )
        }
    }
}
