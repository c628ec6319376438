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

    override val types = mapOf<String, String>(
        "TandemScreens.FailureKind" to "offline; unauthorized; rateLimited; server; malformed; storage; input",
        "TandemScreens.FormField" to "text: String; error: Optional<String>",
        "TandemScreens.ListIntent" to "refresh; retry; scrolled: (to: String)",
        "TandemScreens.ListPlaceholder" to "loading; empty; failed: (message: String)",
        "TandemScreens.ListRow" to "id: String; title: String; subtitle: String; detail: Array<TextRun>; picture: Optional<Picture>; time: Optional<Date>; badge: Optional<String>; isUnread: Bool; isStarred: Bool; section: Optional<String>",
        "TandemScreens.ListState" to "rows: Array<ListRow>; anchor: Optional<String>; hasEarlier: Bool; hasLater: Bool; isLoaded: Bool; refresh: LoadStatus; more: LoadStatus; refreshFailureKind: Optional<FailureKind>; moreFailureKind: Optional<FailureKind>; placeholder: Optional<ListPlaceholder>",
        "TandemScreens.LoadStatus" to "idle; loading; failed: (message: String)",
        "TandemScreens.Picture" to "url: String; trustedHost: Optional<String>; referrer: Optional<String>",
        "TandemScreens.TextRun" to "text: String; isHighlighted: Bool",
        "TicketsEngine.CommentRow" to "id: String; author: String; body: String; createdAt: Date; syncNote: Optional<SyncNote>",
        "TicketsEngine.EditorScreen.Intent" to "typedTitle: (text: String); typedBody: (text: String); saved; cancelled",
        "TicketsEngine.EditorScreen.State" to "heading: String; title: FormField; body: FormField; savedTitle: String; savedBody: String; saving: LoadStatus",
        "TicketsEngine.SignInScreen.Intent" to "typedServer: (text: String); typedRepository: (text: String); submitted: (token: Secret); cancelled",
        "TicketsEngine.SignInScreen.State" to "server: FormField; repository: FormField; tokenHint: String; isAgain: Bool; status: LoadStatus",
        "TicketsEngine.SyncNote" to "label: String; reason: Optional<String>; needsUser: Bool",
        "TicketsEngine.TicketFilter" to "open; closed; all",
        "TicketsEngine.TicketRow" to "id: String; title: String; byline: String; createdAt: Date; syncNote: Optional<SyncNote>",
        "TicketsEngine.TicketScreen.Intent" to "typedComment: (text: String); sentComment; tappedEdit; toggledClosed; tappedDelete; refreshed",
        "TicketsEngine.TicketScreen.State" to "thread: Optional<TicketThread>; missingText: Optional<String>; refresh: LoadStatus; comment: FormField",
        "TicketsEngine.TicketSummary" to "id: String; number: Optional<Int>; title: String; body: String; isClosed: Bool; byline: String; createdAt: Date; syncNote: Optional<SyncNote>",
        "TicketsEngine.TicketThread" to "ticket: TicketSummary; comments: Array<CommentRow>",
        "TicketsEngine.TicketsRoute" to "signIn; tickets; ticket: (id: String); editor: (id: Optional<String>); waiting",
        "TicketsEngine.TicketsScreen.Intent" to "list: ListIntent; typed: (query: String); chose: (filter: TicketFilter); opened: (id: String); tappedNew; tappedWaiting; tappedSignIn; tappedSignOut",
        "TicketsEngine.TicketsScreen.State" to "title: String; filter: TicketFilter; query: String; list: ListState; tickets: Array<TicketRow>; emptyText: String; waitingText: Optional<String>; signInText: Optional<String>",
        "TicketsEngine.WaitingRow" to "id: Int; summary: String; text: String; state: String; attempts: Int; reason: Optional<String>; status: String",
        "TicketsEngine.WaitingScreen.Intent" to "retried: (id: Int); discarded: (id: Int)",
        "TicketsEngine.WaitingScreen.State" to "edits: Array<WaitingRow>; emptyText: Optional<String>",
    )

    override fun screen(name: String, port: ScreenPort): AnyTicketsScreen? = when (name) {
        "EditorScreen" -> EditorScreen(port)
        "SignInScreen" -> SignInScreen(port)
        "TicketScreen" -> TicketScreen(port)
        "TicketsScreen" -> TicketsScreen(port)
        "WaitingScreen" -> WaitingScreen(port)
        else -> null
    }
}
