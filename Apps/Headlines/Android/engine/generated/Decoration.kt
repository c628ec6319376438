// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** What is drawn on a run of text. */
enum class Decoration(val rawValue: String) {
    /** It has been deleted, or no longer holds. */
    STRUCK("struck"),
    /** It has been inserted, or is underlined. */
    UNDERLINED("underlined"),
    /** It is marked, as with a highlighter. */
    HIGHLIGHTED("highlighted"),
    ;

    companion object : Codec<Decoration> {
        override fun decode(json: Any?): Decoration {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("Decoration has no case $json.")
        }

        override fun encode(value: Decoration): Any {
            return value.rawValue
        }
    }
}
