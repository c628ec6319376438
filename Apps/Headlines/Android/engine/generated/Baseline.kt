// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** Where a run of text stands, if not on the line. */
enum class Baseline(val rawValue: String) {
    /** Above it. */
    RAISED("raised"),
    /** Below it. */
    LOWERED("lowered"),
    ;

    companion object : Codec<Baseline> {
        override fun decode(json: Any?): Baseline {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("Baseline has no case $json.")
        }

        override fun encode(value: Baseline): Any {
            return value.rawValue
        }
    }
}
