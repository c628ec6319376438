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
    /** Set if it is not an ordinary cell of its row. */
    val role: CellRole? = null,
    /** How many columns it takes, if more than one. */
    val columnSpan: Long? = null,
    /** How many rows it takes, if more than one. */
    val rowSpan: Long? = null,
) {
    companion object : Codec<TableCell> {
        override fun decode(json: Any?): TableCell {
            val fields = Fields(json)
            return TableCell(
                fields["spans", Codecs.list(Span)],
                fields["role", Codecs.optional(CellRole)],
                fields["columnSpan", Codecs.optional(Codecs.long)],
                fields["rowSpan", Codecs.optional(Codecs.long)],
            )
        }

        override fun encode(value: TableCell): Any {
            return jsonOf(
                "spans" to Codecs.list(Span).encode(value.spans),
                "role" to Codecs.optional(CellRole).encode(value.role),
                "columnSpan" to Codecs.optional(Codecs.long).encode(value.columnSpan),
                "rowSpan" to Codecs.optional(Codecs.long).encode(value.rowSpan),
            )
        }
    }
}
