// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** The edits that the server does not have, with the reasons. */
class WaitingScreen internal constructor(port: ScreenPort) :
    Store<WaitingScreen.State, WaitingScreen.Intent>(port, WaitingScreen.State, WaitingScreen.Intent),
    AnyTicketsScreen {
    /** What the user can do. */
    sealed interface Intent {
        /** Asked to send an edit now. */
        data class Retried(
            val id: Long,
        ) : WaitingScreen.Intent

        /** Asked to give an edit up. */
        data class Discarded(
            val id: Long,
        ) : WaitingScreen.Intent

        companion object : Codec<WaitingScreen.Intent> {
            override fun decode(json: Any?): WaitingScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "retried" -> Retried(
                        fields["id", Codecs.long],
                    )
                    "discarded" -> Discarded(
                        fields["id", Codecs.long],
                    )
                    else -> throw TandemException("WaitingScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: WaitingScreen.Intent): Any {
                return when (value) {
                    is Retried -> caseOf(
                        "retried",
                        "id" to Codecs.long.encode(value.id),
                    )
                    is Discarded -> caseOf(
                        "discarded",
                        "id" to Codecs.long.encode(value.id),
                    )
                }
            }
        }
    }

    /** What the view draws. */
    data class State(
        /** The edits, oldest first. */
        val edits: List<WaitingRow>,
        /** What to say once there are none. */
        val emptyText: String? = null,
    ) {
        companion object : Codec<WaitingScreen.State> {
            override fun decode(json: Any?): WaitingScreen.State {
                val fields = Fields(json)
                return WaitingScreen.State(
                    fields["edits", Codecs.list(WaitingRow)],
                    fields["emptyText", Codecs.optional(Codecs.string)],
                )
            }

            override fun encode(value: WaitingScreen.State): Any {
                return jsonOf(
                    "edits" to Codecs.list(WaitingRow).encode(value.edits),
                    "emptyText" to Codecs.optional(Codecs.string).encode(value.emptyText),
                )
            }
        }
    }
}
