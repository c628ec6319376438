// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.caseOf

/** Some of a list's articles, to mark as read. */
sealed interface ListPart {
    /** Those above a row. */
    data class Above(
        val id: String,
    ) : ListPart

    /** Those below a row. */
    data class Below(
        val id: String,
    ) : ListPart

    /** Those from more than so many days ago. */
    data class Older(
        val days: Long,
    ) : ListPart

    companion object : Codec<ListPart> {
        override fun decode(json: Any?): ListPart {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "above" -> Above(
                    fields["id", Codecs.string],
                )
                "below" -> Below(
                    fields["id", Codecs.string],
                )
                "older" -> Older(
                    fields["days", Codecs.long],
                )
                else -> throw TandemException("ListPart has no case $name.")
            }
        }

        override fun encode(value: ListPart): Any {
            return when (value) {
                is Above -> caseOf(
                    "above",
                    "id" to Codecs.string.encode(value.id),
                )
                is Below -> caseOf(
                    "below",
                    "id" to Codecs.string.encode(value.id),
                )
                is Older -> caseOf(
                    "older",
                    "days" to Codecs.long.encode(value.days),
                )
            }
        }
    }
}
