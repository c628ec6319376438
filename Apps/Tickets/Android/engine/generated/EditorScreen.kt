// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.FormField
import tandem.runtime.LoadStatus
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** The form for a new ticket, or for changing one. */
class EditorScreen internal constructor(port: ScreenPort) :
    Store<EditorScreen.State, EditorScreen.Intent>(port, EditorScreen.State, EditorScreen.Intent),
    AnyTicketsScreen {
    /** What the user can do. */
    sealed interface Intent {
        /** Changed the title. */
        data class TypedTitle(
            val text: String,
        ) : EditorScreen.Intent

        /** Changed the description. */
        data class TypedBody(
            val text: String,
        ) : EditorScreen.Intent

        /** Asked to save. */
        data object Saved : EditorScreen.Intent

        /** Asked to leave. */
        data object Cancelled : EditorScreen.Intent

        companion object : Codec<EditorScreen.Intent> {
            override fun decode(json: Any?): EditorScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "typedTitle" -> TypedTitle(
                        fields["text", Codecs.string],
                    )
                    "typedBody" -> TypedBody(
                        fields["text", Codecs.string],
                    )
                    "saved" -> Saved
                    "cancelled" -> Cancelled
                    else -> throw TandemException("EditorScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: EditorScreen.Intent): Any {
                return when (value) {
                    is TypedTitle -> caseOf(
                        "typedTitle",
                        "text" to Codecs.string.encode(value.text),
                    )
                    is TypedBody -> caseOf(
                        "typedBody",
                        "text" to Codecs.string.encode(value.text),
                    )
                    is Saved -> caseOf("saved")
                    is Cancelled -> caseOf("cancelled")
                }
            }
        }
    }

    /** What the view draws. */
    data class State(
        /** "New ticket" or "Edit ticket". */
        val heading: String,
        /** The title. */
        val title: FormField,
        /** The description. */
        val body: FormField,
        /** The title as the form found it. */
        val savedTitle: String,
        /** The description as the form found it. */
        val savedBody: String,
        /** How saving stands. */
        val saving: LoadStatus,
    ) {
        companion object : Codec<EditorScreen.State> {
            override fun decode(json: Any?): EditorScreen.State {
                val fields = Fields(json)
                return EditorScreen.State(
                    fields["heading", Codecs.string],
                    fields["title", FormField],
                    fields["body", FormField],
                    fields["savedTitle", Codecs.string],
                    fields["savedBody", Codecs.string],
                    fields["saving", LoadStatus],
                )
            }

            override fun encode(value: EditorScreen.State): Any {
                return jsonOf(
                    "heading" to Codecs.string.encode(value.heading),
                    "title" to FormField.encode(value.title),
                    "body" to FormField.encode(value.body),
                    "savedTitle" to Codecs.string.encode(value.savedTitle),
                    "savedBody" to Codecs.string.encode(value.savedBody),
                    "saving" to LoadStatus.encode(value.saving),
                )
            }
        }
    }
}
