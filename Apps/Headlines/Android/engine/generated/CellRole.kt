// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** What a cell is for. */
enum class CellRole(val rawValue: String) {
    /** It names its row. */
    HEADER("header"),
    /**
     * A wider or taller cell takes its place. Under a taller one it repeats the text, for a view that cannot
     * join cells.
     */
    COVERED("covered"),
    ;

    companion object : Codec<CellRole> {
        override fun decode(json: Any?): CellRole {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("CellRole has no case $json.")
        }

        override fun encode(value: CellRole): Any {
            return value.rawValue
        }
    }
}
