// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.AnyStore
import tandem.runtime.Bindings
import tandem.runtime.ScreenPort

/** Any screen of Tickets. A `when` over it must name every screen. */
sealed interface AnyTicketsScreen : AnyStore

/** What `Library.open` needs to know of Tickets. */
object TicketsBindings : Bindings<AnyTicketsScreen, TicketsRoute> {
    override val routes = TicketsRoute

    override val fingerprint = "40131dc13988735b"

    override fun screen(name: String, port: ScreenPort): AnyTicketsScreen? = when (name) {
        "EditorScreen" -> EditorScreen(port)
        "SignInScreen" -> SignInScreen(port)
        "TicketScreen" -> TicketScreen(port)
        "TicketsScreen" -> TicketsScreen(port)
        "WaitingScreen" -> WaitingScreen(port)
        else -> null
    }
}
