// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.kittens

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.ListIntent
import tandem.runtime.ListState
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** The list of pictures. */
class KittensScreen internal constructor(port: ScreenPort) :
    Store<KittensScreen.State, KittensScreen.Intent>(port, KittensScreen.State, KittensScreen.Intent),
    AnyKittensScreen {
    /** What the user can do. */
    sealed interface Intent {
        /** Scrolled, refreshed or retried. */
        data class List(
            val value: ListIntent,
        ) : KittensScreen.Intent

        companion object : Codec<KittensScreen.Intent> {
            override fun decode(json: Any?): KittensScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "list" -> List(
                        fields["_0", ListIntent],
                    )
                    else -> throw TandemException("KittensScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: KittensScreen.Intent): Any {
                return when (value) {
                    is List -> caseOf(
                        "list",
                        "_0" to ListIntent.encode(value.value),
                    )
                }
            }
        }
    }

    /** What the view draws. */
    data class State(
        /** The heading. */
        val title: String,
        /** The pictures. */
        val list: ListState,
        /** What to say when the list has loaded and has no rows. */
        val emptyText: String,
    ) {
        companion object : Codec<KittensScreen.State> {
            override fun decode(json: Any?): KittensScreen.State {
                val fields = Fields(json)
                return KittensScreen.State(
                    fields["title", Codecs.string],
                    fields["list", ListState],
                    fields["emptyText", Codecs.string],
                )
            }

            override fun encode(value: KittensScreen.State): Any {
                return jsonOf(
                    "title" to Codecs.string.encode(value.title),
                    "list" to ListState.encode(value.list),
                    "emptyText" to Codecs.string.encode(value.emptyText),
                )
            }
        }
    }
}
