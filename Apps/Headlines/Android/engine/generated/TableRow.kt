// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** One row of a table. */
data class TableRow(
    /** Whether the row names the columns. */
    val isHeader: Boolean,
    /** The cells, from the leading edge. */
    val cells: List<TableCell>,
) {
    companion object : Codec<TableRow> {
        override fun decode(json: Any?): TableRow {
            val fields = Fields(json)
            return TableRow(
                fields["isHeader", Codecs.boolean],
                fields["cells", Codecs.list(TableCell)],
            )
        }

        override fun encode(value: TableRow): Any {
            return jsonOf(
                "isHeader" to Codecs.boolean.encode(value.isHeader),
                "cells" to Codecs.list(TableCell).encode(value.cells),
            )
        }
    }
}
