// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.FailureKind
import tandem.runtime.Fields
import tandem.runtime.LoadStatus
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** One article. Opening it marks it as read. */
class ArticleScreen internal constructor(port: ScreenPort) :
    Store<ArticleScreen.State, ArticleScreen.Intent>(port, ArticleScreen.State, ArticleScreen.Intent),
    HeadlinesScreen {
    /** What the user does with an article. */
    sealed interface Intent {
        /** Starred or unstarred it. */
        data object ToggledStar : ArticleScreen.Intent

        /** Marked it as read or unread. */
        data object ToggledRead : ArticleScreen.Intent

        /** Asked for the next unread article. */
        data object TappedNextUnread : ArticleScreen.Intent

        /** Asked for the full text to be fetched and saved. */
        data object TappedFullText : ArticleScreen.Intent

        /** Left the web view for the stored article, or the web view failed to load. */
        data object LeftWebView : ArticleScreen.Intent

        /** Asked for larger text. */
        data object TappedLargerText : ArticleScreen.Intent

        /** Asked for smaller text. */
        data object TappedSmallerText : ArticleScreen.Intent

        /** Has played a recording this far. At its end that is 0. */
        data class Played(
            val url: String,
            val seconds: Long,
        ) : ArticleScreen.Intent

        /** Asked for the article below in the list. */
        data object TappedNext : ArticleScreen.Intent

        /** Asked for the one above. */
        data object TappedPrevious : ArticleScreen.Intent

        /** Has read as far as the block with this index. At the end of the article that is 0. */
        data class Reached(
            val block: Long,
        ) : ArticleScreen.Intent

        /** Chose the app's colours. */
        data class ChoseTheme(
            val theme: Theme,
        ) : ArticleScreen.Intent

        /** Chose the letters of the text. */
        data class ChoseTypeface(
            val typeface: Typeface,
        ) : ArticleScreen.Intent

        /** Added a mute rule, which also hides the articles that are stored. */
        data class Muted(
            val kind: MuteKind,
            val text: String,
        ) : ArticleScreen.Intent

        /** Undid that. */
        data class Undid(
            val step: Long,
        ) : ArticleScreen.Intent

        /** Can read the publisher's page, which the web view has loaded. */
        data object LoadedWebView : ArticleScreen.Intent

        companion object : Codec<ArticleScreen.Intent> {
            override fun decode(json: Any?): ArticleScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "toggledStar" -> ToggledStar
                    "toggledRead" -> ToggledRead
                    "tappedNextUnread" -> TappedNextUnread
                    "tappedFullText" -> TappedFullText
                    "leftWebView" -> LeftWebView
                    "tappedLargerText" -> TappedLargerText
                    "tappedSmallerText" -> TappedSmallerText
                    "played" -> Played(
                        fields["url", Codecs.string],
                        fields["seconds", Codecs.long],
                    )
                    "tappedNext" -> TappedNext
                    "tappedPrevious" -> TappedPrevious
                    "reached" -> Reached(
                        fields["block", Codecs.long],
                    )
                    "choseTheme" -> ChoseTheme(
                        fields["theme", Theme],
                    )
                    "choseTypeface" -> ChoseTypeface(
                        fields["typeface", Typeface],
                    )
                    "muted" -> Muted(
                        fields["kind", MuteKind],
                        fields["text", Codecs.string],
                    )
                    "undid" -> Undid(
                        fields["step", Codecs.long],
                    )
                    "loadedWebView" -> LoadedWebView
                    else -> throw TandemException("ArticleScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: ArticleScreen.Intent): Any {
                return when (value) {
                    is ToggledStar -> caseOf("toggledStar")
                    is ToggledRead -> caseOf("toggledRead")
                    is TappedNextUnread -> caseOf("tappedNextUnread")
                    is TappedFullText -> caseOf("tappedFullText")
                    is LeftWebView -> caseOf("leftWebView")
                    is TappedLargerText -> caseOf("tappedLargerText")
                    is TappedSmallerText -> caseOf("tappedSmallerText")
                    is Played -> caseOf(
                        "played",
                        "url" to Codecs.string.encode(value.url),
                        "seconds" to Codecs.long.encode(value.seconds),
                    )
                    is TappedNext -> caseOf("tappedNext")
                    is TappedPrevious -> caseOf("tappedPrevious")
                    is Reached -> caseOf(
                        "reached",
                        "block" to Codecs.long.encode(value.block),
                    )
                    is ChoseTheme -> caseOf(
                        "choseTheme",
                        "theme" to Theme.encode(value.theme),
                    )
                    is ChoseTypeface -> caseOf(
                        "choseTypeface",
                        "typeface" to Typeface.encode(value.typeface),
                    )
                    is Muted -> caseOf(
                        "muted",
                        "kind" to MuteKind.encode(value.kind),
                        "text" to Codecs.string.encode(value.text),
                    )
                    is Undid -> caseOf(
                        "undid",
                        "step" to Codecs.long.encode(value.step),
                    )
                    is LoadedWebView -> caseOf("loadedWebView")
                }
            }
        }
    }

    /** What the article screen shows. */
    data class State(
        /** The ID of the article's row in lists. */
        val id: String,
        /** Nil until it has loaded, and if it is gone. */
        val content: ArticleContent? = null,
        /** Why there is no content. */
        val problem: String? = null,
        /** Whether it is read. */
        val isRead: Boolean,
        /** Whether it is starred. */
        val isStarred: Boolean,
        /** The size of the text, in percent. */
        val textSize: Long,
        /** The publisher's page, to offer as a link. Nil while the device is offline. */
        val pageLink: String? = null,
        /**
         * The page that a phone shows in a web view in place of the content: set while only a summary is stored,
         * and the device is online or the page has loaded.
         */
        val webViewURL: String? = null,
        /** Whether to offer fetching the full text. */
        val offersFullText: Boolean,
        /** How that stands. */
        val fullText: LoadStatus,
        /** The kind of failure, while that has failed. */
        val failureKind: FailureKind? = null,
        /** Where each recording that has been played is to go on, by its address. */
        val playedSeconds: Map<String, Long>? = null,
        /**
         * The index of the block at which it was left, for a view to start there. It does not follow the
         * reading.
         */
        val place: Long,
        /** Whether it is looking for the article to open. */
        val isMoving: Boolean,
        /** The app's colours. */
        val theme: Theme,
        /** The letters of the text. */
        val typeface: Typeface,
    ) {
        companion object : Codec<ArticleScreen.State> {
            override fun decode(json: Any?): ArticleScreen.State {
                val fields = Fields(json)
                return ArticleScreen.State(
                    fields["id", Codecs.string],
                    fields["content", Codecs.optional(ArticleContent)],
                    fields["problem", Codecs.optional(Codecs.string)],
                    fields["isRead", Codecs.boolean],
                    fields["isStarred", Codecs.boolean],
                    fields["textSize", Codecs.long],
                    fields["pageLink", Codecs.optional(Codecs.string)],
                    fields["webViewURL", Codecs.optional(Codecs.string)],
                    fields["offersFullText", Codecs.boolean],
                    fields["fullText", LoadStatus],
                    fields["failureKind", Codecs.optional(FailureKind)],
                    fields["playedSeconds", Codecs.optional(Codecs.map(Codecs.long))],
                    fields["place", Codecs.long],
                    fields["isMoving", Codecs.boolean],
                    fields["theme", Theme],
                    fields["typeface", Typeface],
                )
            }

            override fun encode(value: ArticleScreen.State): Any {
                return jsonOf(
                    "id" to Codecs.string.encode(value.id),
                    "content" to Codecs.optional(ArticleContent).encode(value.content),
                    "problem" to Codecs.optional(Codecs.string).encode(value.problem),
                    "isRead" to Codecs.boolean.encode(value.isRead),
                    "isStarred" to Codecs.boolean.encode(value.isStarred),
                    "textSize" to Codecs.long.encode(value.textSize),
                    "pageLink" to Codecs.optional(Codecs.string).encode(value.pageLink),
                    "webViewURL" to Codecs.optional(Codecs.string).encode(value.webViewURL),
                    "offersFullText" to Codecs.boolean.encode(value.offersFullText),
                    "fullText" to LoadStatus.encode(value.fullText),
                    "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
                    "playedSeconds" to Codecs.optional(Codecs.map(Codecs.long)).encode(value.playedSeconds),
                    "place" to Codecs.long.encode(value.place),
                    "isMoving" to Codecs.boolean.encode(value.isMoving),
                    "theme" to Theme.encode(value.theme),
                    "typeface" to Typeface.encode(value.typeface),
                )
            }
        }
    }
}
