// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** How an item that can be folded starts out. */
enum class Fold(val rawValue: String) {
    /** Only its first block shows. */
    CLOSED("closed"),
    /** All of it shows. */
    OPEN("open"),
    ;

    companion object : Codec<Fold> {
        override fun decode(json: Any?): Fold {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("Fold has no case $json.")
        }

        override fun encode(value: Fold): Any {
            return value.rawValue
        }
    }
}
