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

    override val fingerprint = "966e79776ef55501"

    override fun screen(name: String, port: ScreenPort): AnyKittensScreen? = when (name) {
        "KittensScreen" -> KittensScreen(port)
        else -> null
    }
}
