// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** What a mute rule looks at. */
enum class MuteKind(val rawValue: String) {
    /** A word or phrase in the title or summary. */
    WORD("word"),
    /** The author's name. */
    AUTHOR("author"),
    /** The name of a feed or publisher, or a site's host. */
    SOURCE("source"),
    ;

    companion object : Codec<MuteKind> {
        override fun decode(json: Any?): MuteKind {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("MuteKind has no case $json.")
        }

        override fun encode(value: MuteKind): Any {
            return value.rawValue
        }
    }
}
