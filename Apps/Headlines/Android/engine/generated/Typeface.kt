// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** The letters of an article's text. */
enum class Typeface(val rawValue: String) {
    /** With serifs. */
    SERIF("serif"),
    /** Without. */
    SANS("sans"),
    ;

    companion object : Codec<Typeface> {
        override fun decode(json: Any?): Typeface {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("Typeface has no case $json.")
        }

        override fun encode(value: Typeface): Any {
            return value.rawValue
        }
    }
}
