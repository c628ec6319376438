// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.kittens

import tandem.runtime.AnyStore
import tandem.runtime.Bindings
import tandem.runtime.ScreenPort

/** Any screen of Kittens. A `when` over it must name every screen. */
sealed interface AnyKittensScreen : AnyStore

/** What `Library.open` needs to know of Kittens. */
object KittensBindings : Bindings<AnyKittensScreen, KittensRoute> {
    override val routes = KittensRoute

    override val types = mapOf<String, String>(
        "KittensEngine.KittensRoute" to "kittens",
        "KittensEngine.KittensScreen.Intent" to "list: ListIntent",
        "KittensEngine.KittensScreen.State" to "title: String; list: ListState; emptyText: String",
        "TandemScreens.FailureKind" to "offline; unauthorized; rateLimited; server; malformed; storage; input",
        "TandemScreens.ListIntent" to "refresh; retry; scrolled: (to: String)",
        "TandemScreens.ListPlaceholder" to "loading; empty; failed: (message: String)",
        "TandemScreens.ListRow" to "id: String; title: String; subtitle: String; detail: Array<TextRun>; picture: Optional<Picture>; time: Optional<Date>; badge: Optional<String>; isUnread: Bool; isStarred: Bool; section: Optional<String>",
        "TandemScreens.ListState" to "rows: Array<ListRow>; anchor: Optional<String>; hasEarlier: Bool; hasLater: Bool; isLoaded: Bool; refresh: LoadStatus; more: LoadStatus; refreshFailureKind: Optional<FailureKind>; moreFailureKind: Optional<FailureKind>; placeholder: Optional<ListPlaceholder>",
        "TandemScreens.LoadStatus" to "idle; loading; failed: (message: String)",
        "TandemScreens.Picture" to "url: String; trustedHost: Optional<String>; referrer: Optional<String>",
        "TandemScreens.TextRun" to "text: String; isHighlighted: Bool",
    )

    override fun screen(name: String, port: ScreenPort): AnyKittensScreen? = when (name) {
        "KittensScreen" -> KittensScreen(port)
        else -> null
    }
}
