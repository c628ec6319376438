// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.AnyStore
import tandem.runtime.Bindings
import tandem.runtime.ScreenPort

/** Any screen of Headlines. A `when` over it must name every screen. */
sealed interface HeadlinesScreen : AnyStore

/** What `Library.open` needs to know of Headlines. */
object HeadlinesBindings : Bindings<HeadlinesScreen, HeadlinesCoordinator.Route> {
    override val routes = HeadlinesCoordinator.Route

    override val fingerprint = "511ba52236efed7a"

    override fun screen(name: String, port: ScreenPort): HeadlinesScreen? = when (name) {
        "AboutScreen" -> AboutScreen(port)
        "AddFeedScreen" -> AddFeedScreen(port)
        "ArticleScreen" -> ArticleScreen(port)
        "FeedCareScreen" -> FeedCareScreen(port)
        "FeedPasswordScreen" -> FeedPasswordScreen(port)
        "FeedScreen" -> FeedScreen(port)
        "FolderScreen" -> FolderScreen(port)
        "GoToScreen" -> GoToScreen(port)
        "SearchScreen" -> SearchScreen(port)
        "SettingsScreen" -> SettingsScreen(port)
        "SidebarScreen" -> SidebarScreen(port)
        "SignInScreen" -> SignInScreen(port)
        "TimelineScreen" -> TimelineScreen(port)
        else -> null
    }
}
