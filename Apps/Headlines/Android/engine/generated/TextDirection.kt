// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** Which way a paragraph runs. The raw value is HTML's. */
enum class TextDirection(val rawValue: String) {
    /** As English does. */
    LEFT_TO_RIGHT("ltr"),
    /** As Arabic does. */
    RIGHT_TO_LEFT("rtl"),
    ;

    companion object : Codec<TextDirection> {
        override fun decode(json: Any?): TextDirection {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("TextDirection has no case $json.")
        }

        override fun encode(value: TextDirection): Any {
            return value.rawValue
        }
    }
}
