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

/**
 * Adds a feed by its address or its site's, from the starters, or many from a file. It also saves single
 * pages.
 */
class AddFeedScreen internal constructor(port: ScreenPort) :
    Store<AddFeedScreen.State, AddFeedScreen.Intent>(port, AddFeedScreen.State, AddFeedScreen.Intent),
    HeadlinesScreen {
    /** What the user does in the form. */
    sealed interface Intent {
        /** Gave an address, and a folder or a blank. */
        data class Submitted(
            val address: String,
            val folder: String,
        ) : AddFeedScreen.Intent

        /** Picked a starter feed. The form stays open for more. */
        data class ChoseStarter(
            val url: String,
        ) : AddFeedScreen.Intent

        /**
         * Chose an OPML file or a list of addresses, whose bytes are in Base64 so that its own encoding is
         * honoured.
         */
        data class Imported(
            val base64: String,
            val marksBacklogRead: Boolean,
        ) : AddFeedScreen.Intent

        /** Closed the form. */
        data object Cancelled : AddFeedScreen.Intent

        /** Gave an address, and a folder or a blank, for the account's server to subscribe to. */
        data class SubmittedToAccount(
            val address: String,
            val folder: String,
        ) : AddFeedScreen.Intent

        /** Gave the address of a page to keep as an article. */
        data class SavedPage(
            val address: String,
        ) : AddFeedScreen.Intent

        companion object : Codec<AddFeedScreen.Intent> {
            override fun decode(json: Any?): AddFeedScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "submitted" -> Submitted(
                        fields["address", Codecs.string],
                        fields["folder", Codecs.string],
                    )
                    "choseStarter" -> ChoseStarter(
                        fields["url", Codecs.string],
                    )
                    "imported" -> Imported(
                        fields["base64", Codecs.string],
                        fields["marksBacklogRead", Codecs.boolean],
                    )
                    "cancelled" -> Cancelled
                    "submittedToAccount" -> SubmittedToAccount(
                        fields["address", Codecs.string],
                        fields["folder", Codecs.string],
                    )
                    "savedPage" -> SavedPage(
                        fields["address", Codecs.string],
                    )
                    else -> throw TandemException("AddFeedScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: AddFeedScreen.Intent): Any {
                return when (value) {
                    is Submitted -> caseOf(
                        "submitted",
                        "address" to Codecs.string.encode(value.address),
                        "folder" to Codecs.string.encode(value.folder),
                    )
                    is ChoseStarter -> caseOf(
                        "choseStarter",
                        "url" to Codecs.string.encode(value.url),
                    )
                    is Imported -> caseOf(
                        "imported",
                        "base64" to Codecs.string.encode(value.base64),
                        "marksBacklogRead" to Codecs.boolean.encode(value.marksBacklogRead),
                    )
                    is Cancelled -> caseOf("cancelled")
                    is SubmittedToAccount -> caseOf(
                        "submittedToAccount",
                        "address" to Codecs.string.encode(value.address),
                        "folder" to Codecs.string.encode(value.folder),
                    )
                    is SavedPage -> caseOf(
                        "savedPage",
                        "address" to Codecs.string.encode(value.address),
                    )
                }
            }
        }
    }

    /** What the form shows. */
    data class State(
        /** The folders there are, to suggest. */
        val folders: List<String>,
        /** The starter feeds. */
        val starters: List<Starter>,
        /** How adding or importing stands. */
        val status: LoadStatus,
        /** The kind of failure, while that has failed. */
        val failureKind: FailureKind? = null,
        /** The account to which a feed can be added instead, if there is one that allows it. */
        val account: String? = null,
        /** The feeds to choose from, if the site that was given has several. */
        val choices: List<FeedChoice>? = null,
        /** What an import has added, if it left something out. */
        val importSummary: String? = null,
        /** Why each of those entries was left out. */
        val importProblems: List<String>,
        /** How saving a page stands. */
        val pageStatus: LoadStatus,
        /** An address that another app has shared, to offer for saving and for subscribing. */
        val sharedAddress: String? = null,
        /**
         * The address of a file that a phone has opened with the app, for the view to read if the user imports
         * it.
         */
        val openedFile: String? = null,
    ) {
        companion object : Codec<AddFeedScreen.State> {
            override fun decode(json: Any?): AddFeedScreen.State {
                val fields = Fields(json)
                return AddFeedScreen.State(
                    fields["folders", Codecs.list(Codecs.string)],
                    fields["starters", Codecs.list(Starter)],
                    fields["status", LoadStatus],
                    fields["failureKind", Codecs.optional(FailureKind)],
                    fields["account", Codecs.optional(Codecs.string)],
                    fields["choices", Codecs.optional(Codecs.list(FeedChoice))],
                    fields["importSummary", Codecs.optional(Codecs.string)],
                    fields["importProblems", Codecs.list(Codecs.string)],
                    fields["pageStatus", LoadStatus],
                    fields["sharedAddress", Codecs.optional(Codecs.string)],
                    fields["openedFile", Codecs.optional(Codecs.string)],
                )
            }

            override fun encode(value: AddFeedScreen.State): Any {
                return jsonOf(
                    "folders" to Codecs.list(Codecs.string).encode(value.folders),
                    "starters" to Codecs.list(Starter).encode(value.starters),
                    "status" to LoadStatus.encode(value.status),
                    "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
                    "account" to Codecs.optional(Codecs.string).encode(value.account),
                    "choices" to Codecs.optional(Codecs.list(FeedChoice)).encode(value.choices),
                    "importSummary" to Codecs.optional(Codecs.string).encode(value.importSummary),
                    "importProblems" to Codecs.list(Codecs.string).encode(value.importProblems),
                    "pageStatus" to LoadStatus.encode(value.pageStatus),
                    "sharedAddress" to Codecs.optional(Codecs.string).encode(value.sharedAddress),
                    "openedFile" to Codecs.optional(Codecs.string).encode(value.openedFile),
                )
            }
        }
    }
}
