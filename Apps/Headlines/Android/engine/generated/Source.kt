// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.caseOf

/** What a timeline lists. */
sealed interface Source {
    /** Everything since the day began. */
    data object Today : Source

    /** Everything unread. */
    data object Unread : Source

    /** Everything starred. */
    data object Starred : Source

    /** Everything stored. */
    data object All : Source

    /** NewsAPI's top headlines in a category, for the country chosen in Settings. */
    data class Headlines(
        val category: String,
    ) : Source

    /** What NewsAPI's own search finds. */
    data class NewsSearch(
        val words: String,
    ) : Source

    /** One subscription. */
    data class Feed(
        val id: Long,
    ) : Source

    /** The subscriptions in a folder. */
    data class Folder(
        val name: String,
    ) : Source

    companion object : Codec<Source> {
        override fun decode(json: Any?): Source {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "today" -> Today
                "unread" -> Unread
                "starred" -> Starred
                "all" -> All
                "headlines" -> Headlines(
                    fields["category", Codecs.string],
                )
                "newsSearch" -> NewsSearch(
                    fields["words", Codecs.string],
                )
                "feed" -> Feed(
                    fields["id", Codecs.long],
                )
                "folder" -> Folder(
                    fields["name", Codecs.string],
                )
                else -> throw TandemException("Source has no case $name.")
            }
        }

        override fun encode(value: Source): Any {
            return when (value) {
                is Today -> caseOf("today")
                is Unread -> caseOf("unread")
                is Starred -> caseOf("starred")
                is All -> caseOf("all")
                is Headlines -> caseOf(
                    "headlines",
                    "category" to Codecs.string.encode(value.category),
                )
                is NewsSearch -> caseOf(
                    "newsSearch",
                    "words" to Codecs.string.encode(value.words),
                )
                is Feed -> caseOf(
                    "feed",
                    "id" to Codecs.long.encode(value.id),
                )
                is Folder -> caseOf(
                    "folder",
                    "name" to Codecs.string.encode(value.name),
                )
            }
        }
    }
}
