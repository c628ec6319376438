// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** Which tickets a list shows. */
enum class TicketFilter(val rawValue: String) {
    /** Those that are open. */
    OPEN("open"),
    /** Those that are closed. */
    CLOSED("closed"),
    /** Both. */
    ALL("all"),
    ;

    companion object : Codec<TicketFilter> {
        override fun decode(json: Any?): TicketFilter {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("TicketFilter has no case $json.")
        }

        override fun encode(value: TicketFilter): Any {
            return value.rawValue
        }
    }
}
