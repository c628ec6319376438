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

    override val types = mapOf<String, String>(
        "ContactsEngine.ContactsRoute" to "people; favourites; person: (id: String)",
        "ContactsEngine.PeopleScreen.Intent" to "list: ListIntent; typed: (query: String); opened: (id: String); toggledFavourite: (id: String)",
        "ContactsEngine.PeopleScreen.State" to "title: String; query: String; list: ListState; emptyText: String",
        "ContactsEngine.PersonField" to "label: String; value: String; link: Optional<String>",
        "ContactsEngine.PersonScreen.Intent" to "toggledFavourite",
        "ContactsEngine.PersonScreen.State" to "id: String; isLoaded: Bool; missingText: Optional<String>; name: String; flag: Optional<String>; picture: Optional<Picture>; fields: Array<PersonField>; isFavourite: Bool",
        "TandemScreens.FailureKind" to "offline; unauthorized; rateLimited; server; malformed; storage; input",
        "TandemScreens.ListIntent" to "refresh; retry; scrolled: (to: String)",
        "TandemScreens.ListPlaceholder" to "loading; empty; failed: (message: String)",
        "TandemScreens.ListRow" to "id: String; title: String; subtitle: String; detail: Array<TextRun>; picture: Optional<Picture>; time: Optional<Date>; badge: Optional<String>; isUnread: Bool; isStarred: Bool; section: Optional<String>",
        "TandemScreens.ListState" to "rows: Array<ListRow>; anchor: Optional<String>; hasEarlier: Bool; hasLater: Bool; isLoaded: Bool; refresh: LoadStatus; more: LoadStatus; refreshFailureKind: Optional<FailureKind>; moreFailureKind: Optional<FailureKind>; placeholder: Optional<ListPlaceholder>",
        "TandemScreens.LoadStatus" to "idle; loading; failed: (message: String)",
        "TandemScreens.Picture" to "url: String; trustedHost: Optional<String>; referrer: Optional<String>",
        "TandemScreens.TextRun" to "text: String; isHighlighted: Bool",
    )

    override fun screen(name: String, port: ScreenPort): ContactsScreen? = when (name) {
        "PeopleScreen" -> PeopleScreen(port)
        "PersonScreen" -> PersonScreen(port)
        else -> null
    }
}
