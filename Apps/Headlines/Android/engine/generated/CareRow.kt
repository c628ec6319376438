// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A feed that wants a look. */
data class CareRow(
    /** The feed's ID. */
    val id: Long,
    /** Its name. */
    val title: String,
    /** What is wrong. */
    val reason: String,
    /** Whether the next action is for it. */
    val isSelected: Boolean,
) {
    companion object : Codec<CareRow> {
        override fun decode(json: Any?): CareRow {
            val fields = Fields(json)
            return CareRow(
                fields["id", Codecs.long],
                fields["title", Codecs.string],
                fields["reason", Codecs.string],
                fields["isSelected", Codecs.boolean],
            )
        }

        override fun encode(value: CareRow): Any {
            return jsonOf(
                "id" to Codecs.long.encode(value.id),
                "title" to Codecs.string.encode(value.title),
                "reason" to Codecs.string.encode(value.reason),
                "isSelected" to Codecs.boolean.encode(value.isSelected),
            )
        }
    }
}
