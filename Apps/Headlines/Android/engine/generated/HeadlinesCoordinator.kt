// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.caseOf

object HeadlinesCoordinator {
    /** The places in Headlines. */
    sealed interface Route {
        /** The lists, folders and feeds. */
        data object Sidebar : HeadlinesCoordinator.Route

        /** A list of articles. */
        data class Timeline(
            val source: Source,
        ) : HeadlinesCoordinator.Route

        /** Search, beginning with `text`. */
        data class Search(
            val text: String,
        ) : HeadlinesCoordinator.Route

        /** An article, and the list in which to look for the next unread one. */
        data class Article(
            val id: Long,
            val source: Source,
        ) : HeadlinesCoordinator.Route

        /** The flow that adds feeds. */
        data object AddFeed : HeadlinesCoordinator.Route

        /** One feed's name, folder, password and health. */
        data class EditFeed(
            val id: Long,
        ) : HeadlinesCoordinator.Route

        /** Settings. */
        data object Settings : HeadlinesCoordinator.Route

        /** The flow that signs in to an account. */
        data object SignIn : HeadlinesCoordinator.Route

        /** Search within one list, beginning with `text`. */
        data class SearchIn(
            val source: Source,
            val text: String,
        ) : HeadlinesCoordinator.Route

        /** The articles that mute rules hide. */
        data object Hidden : HeadlinesCoordinator.Route

        /** Going to a list, a folder or a feed by its name. */
        data object GoTo : HeadlinesCoordinator.Route

        /** The feeds that fail, have gone silent or repeat another. */
        data object FeedCare : HeadlinesCoordinator.Route

        /** One folder's name. */
        data class EditFolder(
            val name: String,
        ) : HeadlinesCoordinator.Route

        /** The flow that adds feeds, beginning with an address that another app has shared. */
        data class Shared(
            val address: String,
        ) : HeadlinesCoordinator.Route

        /** The flow that adds feeds, beginning with a file that the system has opened with the app. */
        data class Opened(
            val file: String,
        ) : HeadlinesCoordinator.Route

        /** The version, what leaves the device, and the licences. */
        data object About : HeadlinesCoordinator.Route

        companion object : Codec<HeadlinesCoordinator.Route> {
            override fun decode(json: Any?): HeadlinesCoordinator.Route {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "sidebar" -> Sidebar
                    "timeline" -> Timeline(
                        fields["source", Source],
                    )
                    "search" -> Search(
                        fields["text", Codecs.string],
                    )
                    "article" -> Article(
                        fields["id", Codecs.long],
                        fields["source", Source],
                    )
                    "addFeed" -> AddFeed
                    "editFeed" -> EditFeed(
                        fields["id", Codecs.long],
                    )
                    "settings" -> Settings
                    "signIn" -> SignIn
                    "searchIn" -> SearchIn(
                        fields["source", Source],
                        fields["text", Codecs.string],
                    )
                    "hidden" -> Hidden
                    "goTo" -> GoTo
                    "feedCare" -> FeedCare
                    "editFolder" -> EditFolder(
                        fields["name", Codecs.string],
                    )
                    "shared" -> Shared(
                        fields["address", Codecs.string],
                    )
                    "opened" -> Opened(
                        fields["file", Codecs.string],
                    )
                    "about" -> About
                    else -> throw TandemException("HeadlinesCoordinator.Route has no case $name.")
                }
            }

            override fun encode(value: HeadlinesCoordinator.Route): Any {
                return when (value) {
                    is Sidebar -> caseOf("sidebar")
                    is Timeline -> caseOf(
                        "timeline",
                        "source" to Source.encode(value.source),
                    )
                    is Search -> caseOf(
                        "search",
                        "text" to Codecs.string.encode(value.text),
                    )
                    is Article -> caseOf(
                        "article",
                        "id" to Codecs.long.encode(value.id),
                        "source" to Source.encode(value.source),
                    )
                    is AddFeed -> caseOf("addFeed")
                    is EditFeed -> caseOf(
                        "editFeed",
                        "id" to Codecs.long.encode(value.id),
                    )
                    is Settings -> caseOf("settings")
                    is SignIn -> caseOf("signIn")
                    is SearchIn -> caseOf(
                        "searchIn",
                        "source" to Source.encode(value.source),
                        "text" to Codecs.string.encode(value.text),
                    )
                    is Hidden -> caseOf("hidden")
                    is GoTo -> caseOf("goTo")
                    is FeedCare -> caseOf("feedCare")
                    is EditFolder -> caseOf(
                        "editFolder",
                        "name" to Codecs.string.encode(value.name),
                    )
                    is Shared -> caseOf(
                        "shared",
                        "address" to Codecs.string.encode(value.address),
                    )
                    is Opened -> caseOf(
                        "opened",
                        "file" to Codecs.string.encode(value.file),
                    )
                    is About -> caseOf("about")
                }
            }
        }
    }
}
