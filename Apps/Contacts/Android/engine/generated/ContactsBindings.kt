// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.contacts

import tandem.runtime.AnyStore
import tandem.runtime.Bindings
import tandem.runtime.ScreenPort

/** Any screen of Contacts. A `when` over it must name every screen. */
sealed interface ContactsScreen : AnyStore

/** What `Library.open` needs to know of Contacts. */
object ContactsBindings : Bindings<ContactsScreen, ContactsRoute> {
    override val routes = ContactsRoute

    override val fingerprint = "4c55884590def582"

    override fun screen(name: String, port: ScreenPort): ContactsScreen? = when (name) {
        "PeopleScreen" -> PeopleScreen(port)
        "PersonScreen" -> PersonScreen(port)
        else -> null
    }
}
