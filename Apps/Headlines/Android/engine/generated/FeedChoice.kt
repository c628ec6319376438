// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** One of several feeds that a site has. */
data class FeedChoice(
    /** What the site calls it. */
    val title: String,
    /** Its address, to submit. */
    val url: String,
    /** The folder that the user gave, to submit with it. */
    val folder: String,
) {
    companion object : Codec<FeedChoice> {
        override fun decode(json: Any?): FeedChoice {
            val fields = Fields(json)
            return FeedChoice(
                fields["title", Codecs.string],
                fields["url", Codecs.string],
                fields["folder", Codecs.string],
            )
        }

        override fun encode(value: FeedChoice): Any {
            return jsonOf(
                "title" to Codecs.string.encode(value.title),
                "url" to Codecs.string.encode(value.url),
                "folder" to Codecs.string.encode(value.folder),
            )
        }
    }
}
