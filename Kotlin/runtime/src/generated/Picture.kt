// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/**
 * A picture for a view to show. The shell asks the engine for its file; a view never fetches the address
 * itself.
 */
data class Picture(
    /** Where it comes from. */
    val url: String,
    /** The one host that may be private or on loopback: that of the feed or API which named the picture. */
    val trustedHost: String? = null,
    /** The page that shows it, for a server that gives pictures only to its own site. */
    val referrer: String? = null,
) {
    companion object : Codec<Picture> {
        override fun decode(json: Any?): Picture {
            val fields = Fields(json)
            return Picture(
                fields["url", Codecs.string],
                fields["trustedHost", Codecs.optional(Codecs.string)],
                fields["referrer", Codecs.optional(Codecs.string)],
            )
        }

        override fun encode(value: Picture): Any {
            return jsonOf(
                "url" to Codecs.string.encode(value.url),
                "trustedHost" to Codecs.optional(Codecs.string).encode(value.trustedHost),
                "referrer" to Codecs.optional(Codecs.string).encode(value.referrer),
            )
        }
    }
}
