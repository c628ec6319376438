// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** What a list says when it has no rows. */
data class EmptyNotice(
    /** The heading. */
    val title: String,
    /** What to do next. */
    val text: String,
    /** Whether to offer adding a feed. */
    val offersAddFeed: Boolean,
    /** Whether to offer Settings. */
    val offersSettings: Boolean,
    /** Feeds to offer on first run. */
    val starters: List<Starter>,
    /** Whether there are no feeds yet, so that importing and top headlines are offered beside adding one. */
    val isFirstRun: Boolean,
) {
    companion object : Codec<EmptyNotice> {
        override fun decode(json: Any?): EmptyNotice {
            val fields = Fields(json)
            return EmptyNotice(
                fields["title", Codecs.string],
                fields["text", Codecs.string],
                fields["offersAddFeed", Codecs.boolean],
                fields["offersSettings", Codecs.boolean],
                fields["starters", Codecs.list(Starter)],
                fields["isFirstRun", Codecs.boolean],
            )
        }

        override fun encode(value: EmptyNotice): Any {
            return jsonOf(
                "title" to Codecs.string.encode(value.title),
                "text" to Codecs.string.encode(value.text),
                "offersAddFeed" to Codecs.boolean.encode(value.offersAddFeed),
                "offersSettings" to Codecs.boolean.encode(value.offersSettings),
                "starters" to Codecs.list(Starter).encode(value.starters),
                "isFirstRun" to Codecs.boolean.encode(value.isFirstRun),
            )
        }
    }
}
