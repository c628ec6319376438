// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** Finds a list, a folder or a feed by a few letters of its name. */
class GoToScreen internal constructor(port: ScreenPort) :
    Store<GoToScreen.State, GoToScreen.Intent>(port, GoToScreen.State, GoToScreen.Intent),
    HeadlinesScreen {
    /** What the user does. */
    sealed interface Intent {
        /** Changed the text. */
        data class Typed(
            val text: String,
        ) : GoToScreen.Intent

        /** Chose a match. */
        data class Selected(
            val source: Source,
        ) : GoToScreen.Intent

        /** Asked for the best match. */
        data object Submitted : GoToScreen.Intent

        companion object : Codec<GoToScreen.Intent> {
            override fun decode(json: Any?): GoToScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "typed" -> Typed(
                        fields["text", Codecs.string],
                    )
                    "selected" -> Selected(
                        fields["source", Source],
                    )
                    "submitted" -> Submitted
                    else -> throw TandemException("GoToScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: GoToScreen.Intent): Any {
                return when (value) {
                    is Typed -> caseOf(
                        "typed",
                        "text" to Codecs.string.encode(value.text),
                    )
                    is Selected -> caseOf(
                        "selected",
                        "source" to Source.encode(value.source),
                    )
                    is Submitted -> caseOf("submitted")
                }
            }
        }
    }

    /** What it shows. */
    data class State(
        /** What has been typed. */
        val text: String,
        /** The best matches, the best first. */
        val matches: List<SidebarItem>,
        /** Whether the feeds have been read. */
        val isLoaded: Boolean,
    ) {
        companion object : Codec<GoToScreen.State> {
            override fun decode(json: Any?): GoToScreen.State {
                val fields = Fields(json)
                return GoToScreen.State(
                    fields["text", Codecs.string],
                    fields["matches", Codecs.list(SidebarItem)],
                    fields["isLoaded", Codecs.boolean],
                )
            }

            override fun encode(value: GoToScreen.State): Any {
                return jsonOf(
                    "text" to Codecs.string.encode(value.text),
                    "matches" to Codecs.list(SidebarItem).encode(value.matches),
                    "isLoaded" to Codecs.boolean.encode(value.isLoaded),
                )
            }
        }
    }
}
