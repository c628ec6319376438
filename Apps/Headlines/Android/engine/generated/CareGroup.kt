// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** The feeds that have one kind of trouble. */
data class CareGroup(
    /** The kind, such as "Failing". */
    val title: String,
    /** The feeds. There is at least one. */
    val rows: List<CareRow>,
) {
    companion object : Codec<CareGroup> {
        override fun decode(json: Any?): CareGroup {
            val fields = Fields(json)
            return CareGroup(
                fields["title", Codecs.string],
                fields["rows", Codecs.list(CareRow)],
            )
        }

        override fun encode(value: CareGroup): Any {
            return jsonOf(
                "title" to Codecs.string.encode(value.title),
                "rows" to Codecs.list(CareRow).encode(value.rows),
            )
        }
    }
}
