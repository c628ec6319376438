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

/** Renames or removes a folder. */
class FolderScreen internal constructor(port: ScreenPort) :
    Store<FolderScreen.State, FolderScreen.Intent>(port, FolderScreen.State, FolderScreen.Intent),
    HeadlinesScreen {
    /** What the user does in the form. */
    sealed interface Intent {
        /** Gave it a name. If another folder has that, the two become one. */
        data class Renamed(
            val name: String,
        ) : FolderScreen.Intent

        /** Asked to remove it. Its feeds stay. */
        data object TappedRemove : FolderScreen.Intent

        companion object : Codec<FolderScreen.Intent> {
            override fun decode(json: Any?): FolderScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "renamed" -> Renamed(
                        fields["name", Codecs.string],
                    )
                    "tappedRemove" -> TappedRemove
                    else -> throw TandemException("FolderScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: FolderScreen.Intent): Any {
                return when (value) {
                    is Renamed -> caseOf(
                        "renamed",
                        "name" to Codecs.string.encode(value.name),
                    )
                    is TappedRemove -> caseOf("tappedRemove")
                }
            }
        }
    }

    /** What the form shows. */
    data class State(
        /** The folder's name. */
        val name: String,
        /** How saving stands. */
        val status: LoadStatus,
        /** The kind of failure, while that has failed. */
        val failureKind: FailureKind? = null,
    ) {
        companion object : Codec<FolderScreen.State> {
            override fun decode(json: Any?): FolderScreen.State {
                val fields = Fields(json)
                return FolderScreen.State(
                    fields["name", Codecs.string],
                    fields["status", LoadStatus],
                    fields["failureKind", Codecs.optional(FailureKind)],
                )
            }

            override fun encode(value: FolderScreen.State): Any {
                return jsonOf(
                    "name" to Codecs.string.encode(value.name),
                    "status" to LoadStatus.encode(value.status),
                    "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
                )
            }
        }
    }
}
