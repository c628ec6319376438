// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** One cell of a table. */
data class TableCell(
    /** The cell's text, which may be empty. */
    val spans: List<Span>,
) {
    companion object : Codec<TableCell> {
        override fun decode(json: Any?): TableCell {
            val fields = Fields(json)
            return TableCell(
                fields["spans", Codecs.list(Span)],
            )
        }

        override fun encode(value: TableCell): Any {
            return jsonOf(
                "spans" to Codecs.list(Span).encode(value.spans),
            )
        }
    }
}
