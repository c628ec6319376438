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

/** The feeds that fail, have gone silent or repeat another, to be mended or removed together. */
class FeedCareScreen internal constructor(port: ScreenPort) :
    Store<FeedCareScreen.State, FeedCareScreen.Intent>(port, FeedCareScreen.State, FeedCareScreen.Intent),
    HeadlinesScreen {
    /** What the user does on the page. */
    sealed interface Intent {
        /** Selected a feed, or unselected it. */
        data class Toggled(
            val id: Long,
        ) : FeedCareScreen.Intent

        /** Selected a whole group or, if it was, none of it. */
        data class ToggledGroup(
            val title: String,
        ) : FeedCareScreen.Intent

        /** Asked to fetch the selected feeds now. */
        data object TappedRetry : FeedCareScreen.Intent

        /** Asked to remove them. */
        data object TappedRemove : FeedCareScreen.Intent

        /** Asked for one feed's settings, which have its address. */
        data class TappedEditFeed(
            val id: Long,
        ) : FeedCareScreen.Intent

        /** Undid a removal, or with nil the latest step. */
        data class Undid(
            val step: Long? = null,
        ) : FeedCareScreen.Intent

        companion object : Codec<FeedCareScreen.Intent> {
            override fun decode(json: Any?): FeedCareScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "toggled" -> Toggled(
                        fields["id", Codecs.long],
                    )
                    "toggledGroup" -> ToggledGroup(
                        fields["title", Codecs.string],
                    )
                    "tappedRetry" -> TappedRetry
                    "tappedRemove" -> TappedRemove
                    "tappedEditFeed" -> TappedEditFeed(
                        fields["id", Codecs.long],
                    )
                    "undid" -> Undid(
                        fields["step", Codecs.optional(Codecs.long)],
                    )
                    else -> throw TandemException("FeedCareScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: FeedCareScreen.Intent): Any {
                return when (value) {
                    is Toggled -> caseOf(
                        "toggled",
                        "id" to Codecs.long.encode(value.id),
                    )
                    is ToggledGroup -> caseOf(
                        "toggledGroup",
                        "title" to Codecs.string.encode(value.title),
                    )
                    is TappedRetry -> caseOf("tappedRetry")
                    is TappedRemove -> caseOf("tappedRemove")
                    is TappedEditFeed -> caseOf(
                        "tappedEditFeed",
                        "id" to Codecs.long.encode(value.id),
                    )
                    is Undid -> caseOf(
                        "undid",
                        "step" to Codecs.optional(Codecs.long).encode(value.step),
                    )
                }
            }
        }
    }

    /** What the page shows. */
    data class State(
        /** Whether the feeds have been looked at. */
        val isLoaded: Boolean,
        /** Empty if all is well. */
        val groups: List<CareGroup>,
        /** How many feeds are selected. */
        val selectedCount: Long,
        /** How trying them again stands. */
        val status: LoadStatus,
        /** The kind of failure, while that has failed. */
        val failureKind: FailureKind? = null,
    ) {
        companion object : Codec<FeedCareScreen.State> {
            override fun decode(json: Any?): FeedCareScreen.State {
                val fields = Fields(json)
                return FeedCareScreen.State(
                    fields["isLoaded", Codecs.boolean],
                    fields["groups", Codecs.list(CareGroup)],
                    fields["selectedCount", Codecs.long],
                    fields["status", LoadStatus],
                    fields["failureKind", Codecs.optional(FailureKind)],
                )
            }

            override fun encode(value: FeedCareScreen.State): Any {
                return jsonOf(
                    "isLoaded" to Codecs.boolean.encode(value.isLoaded),
                    "groups" to Codecs.list(CareGroup).encode(value.groups),
                    "selectedCount" to Codecs.long.encode(value.selectedCount),
                    "status" to LoadStatus.encode(value.status),
                    "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
                )
            }
        }
    }
}
