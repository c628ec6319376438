// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** Which way a run of text goes that does not follow its paragraph. */
enum class Isolation(val rawValue: String) {
    /** As its first letter does. */
    AUTOMATIC("automatic"),
    /** From the left. */
    LEFT_TO_RIGHT("leftToRight"),
    /** From the right. */
    RIGHT_TO_LEFT("rightToLeft"),
    /** Each letter from the left, whatever its script. */
    FORCED_LEFT_TO_RIGHT("forcedLeftToRight"),
    /** Each letter from the right, whatever its script. */
    FORCED_RIGHT_TO_LEFT("forcedRightToLeft"),
    ;

    companion object : Codec<Isolation> {
        override fun decode(json: Any?): Isolation {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("Isolation has no case $json.")
        }

        override fun encode(value: Isolation): Any {
            return value.rawValue
        }
    }
}
