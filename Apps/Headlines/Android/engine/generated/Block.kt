// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.caseOf

/** One part of a document. Lists and quotes nest at most six deep. */
sealed interface Block {
    /** A heading, with a level from 1 to 6. */
    data class Heading(
        val level: Long,
        val spans: kotlin.collections.List<Span>,
    ) : Block

    /** Running text. */
    data class Paragraph(
        val spans: kotlin.collections.List<Span>,
    ) : Block

    /** A list; `start` is the number of an ordered list's first item. */
    data class List(
        val isOrdered: Boolean,
        val start: Long,
        val items: kotlin.collections.List<ListItem>,
    ) : Block

    /** A quotation. */
    data class Quote(
        val blocks: kotlin.collections.List<Block>,
    ) : Block

    /** Text whose line breaks and indentation matter. */
    data class Code(
        val text: String,
    ) : Block

    /** A table of data. Rows may differ in length. */
    data class Table(
        val rows: kotlin.collections.List<TableRow>,
    ) : Block

    /**
     * A picture at an absolute http(s) address, or embedded in a `data:` one. `alt` and `caption` may be
     * empty.
     */
    data class Image(
        val url: String,
        val alt: String,
        val caption: kotlin.collections.List<Span>,
    ) : Block

    /** Something that plays, at an absolute http(s) address. `title` may be empty. */
    data class Media(
        val kind: MediaKind,
        val url: String,
        val title: String,
    ) : Block

    /** A break between sections. */
    data object Rule : Block

    companion object : Codec<Block> {
        override fun decode(json: Any?): Block {
            val (name, fields) = Fields(json).case()
            return when (name) {
                "heading" -> Heading(
                    fields["level", Codecs.long],
                    fields["spans", Codecs.list(Span)],
                )
                "paragraph" -> Paragraph(
                    fields["spans", Codecs.list(Span)],
                )
                "list" -> List(
                    fields["isOrdered", Codecs.boolean],
                    fields["start", Codecs.long],
                    fields["items", Codecs.list(ListItem)],
                )
                "quote" -> Quote(
                    fields["blocks", Codecs.list(Block)],
                )
                "code" -> Code(
                    fields["text", Codecs.string],
                )
                "table" -> Table(
                    fields["rows", Codecs.list(TableRow)],
                )
                "image" -> Image(
                    fields["url", Codecs.string],
                    fields["alt", Codecs.string],
                    fields["caption", Codecs.list(Span)],
                )
                "media" -> Media(
                    fields["kind", MediaKind],
                    fields["url", Codecs.string],
                    fields["title", Codecs.string],
                )
                "rule" -> Rule
                else -> throw TandemException("Block has no case $name.")
            }
        }

        override fun encode(value: Block): Any {
            return when (value) {
                is Heading -> caseOf(
                    "heading",
                    "level" to Codecs.long.encode(value.level),
                    "spans" to Codecs.list(Span).encode(value.spans),
                )
                is Paragraph -> caseOf(
                    "paragraph",
                    "spans" to Codecs.list(Span).encode(value.spans),
                )
                is List -> caseOf(
                    "list",
                    "isOrdered" to Codecs.boolean.encode(value.isOrdered),
                    "start" to Codecs.long.encode(value.start),
                    "items" to Codecs.list(ListItem).encode(value.items),
                )
                is Quote -> caseOf(
                    "quote",
                    "blocks" to Codecs.list(Block).encode(value.blocks),
                )
                is Code -> caseOf(
                    "code",
                    "text" to Codecs.string.encode(value.text),
                )
                is Table -> caseOf(
                    "table",
                    "rows" to Codecs.list(TableRow).encode(value.rows),
                )
                is Image -> caseOf(
                    "image",
                    "url" to Codecs.string.encode(value.url),
                    "alt" to Codecs.string.encode(value.alt),
                    "caption" to Codecs.list(Span).encode(value.caption),
                )
                is Media -> caseOf(
                    "media",
                    "kind" to MediaKind.encode(value.kind),
                    "url" to Codecs.string.encode(value.url),
                    "title" to Codecs.string.encode(value.title),
                )
                is Rule -> caseOf("rule")
            }
        }
    }
}
