// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** What is known of a picture or a recording besides its block. */
data class FileDetails(
    /** The page that a picture leads to. */
    val link: String? = null,
    /** The address of a picture to show until a video plays. */
    val poster: String? = null,
    /** A recording's length and size, such as "42 min · 38 MB". */
    val length: String? = null,
) {
    companion object : Codec<FileDetails> {
        override fun decode(json: Any?): FileDetails {
            val fields = Fields(json)
            return FileDetails(
                fields["link", Codecs.optional(Codecs.string)],
                fields["poster", Codecs.optional(Codecs.string)],
                fields["length", Codecs.optional(Codecs.string)],
            )
        }

        override fun encode(value: FileDetails): Any {
            return jsonOf(
                "link" to Codecs.optional(Codecs.string).encode(value.link),
                "poster" to Codecs.optional(Codecs.string).encode(value.poster),
                "length" to Codecs.optional(Codecs.string).encode(value.length),
            )
        }
    }
}
