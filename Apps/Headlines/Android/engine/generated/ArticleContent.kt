// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import java.time.Instant
import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** An article, ready to draw. */
data class ArticleContent(
    /** The headline. */
    val title: String,
    /** The publisher or feed. */
    val source: String,
    /** Who wrote it. */
    val author: String? = null,
    /** When it was published. */
    val date: Instant,
    /** Its categories. */
    val categories: List<String>,
    /** The publisher's page, for sharing. */
    val url: String? = null,
    /** The body. */
    val document: Document,
    /** The `trustedHost` of each `Picture` made from the document's images. */
    val trustedHost: String? = null,
    /** Whether the article seems cut short, so that the publisher's page may have more. */
    val hasOnlySummary: Boolean,
    /** Whether the headline is only the start of the text, and so is not to be drawn above it. */
    val isUntitled: Boolean,
) {
    companion object : Codec<ArticleContent> {
        override fun decode(json: Any?): ArticleContent {
            val fields = Fields(json)
            return ArticleContent(
                fields["title", Codecs.string],
                fields["source", Codecs.string],
                fields["author", Codecs.optional(Codecs.string)],
                fields["date", Codecs.instant],
                fields["categories", Codecs.list(Codecs.string)],
                fields["url", Codecs.optional(Codecs.string)],
                fields["document", Document],
                fields["trustedHost", Codecs.optional(Codecs.string)],
                fields["hasOnlySummary", Codecs.boolean],
                fields["isUntitled", Codecs.boolean],
            )
        }

        override fun encode(value: ArticleContent): Any {
            return jsonOf(
                "title" to Codecs.string.encode(value.title),
                "source" to Codecs.string.encode(value.source),
                "author" to Codecs.optional(Codecs.string).encode(value.author),
                "date" to Codecs.instant.encode(value.date),
                "categories" to Codecs.list(Codecs.string).encode(value.categories),
                "url" to Codecs.optional(Codecs.string).encode(value.url),
                "document" to Document.encode(value.document),
                "trustedHost" to Codecs.optional(Codecs.string).encode(value.trustedHost),
                "hasOnlySummary" to Codecs.boolean.encode(value.hasOnlySummary),
                "isUntitled" to Codecs.boolean.encode(value.isUntitled),
            )
        }
    }
}
