package tandem.tickets

import kotlinx.coroutines.flow.filterNotNull
import kotlinx.coroutines.flow.first
import tandem.runtime.AnyStore
import tandem.runtime.Host
import tandem.runtime.ListPlaceholder
import tandem.runtime.Navigation
import tandem.runtime.Secret
import tandem.testing.Suite
import tandem.testing.TestScope
import tandem.testing.await
import tandem.testing.awaitShown
import tandem.testing.back
import tandem.tickets.TicketsScreen.Intent
import kotlin.test.assertEquals
import kotlin.test.assertNull
import kotlin.test.assertSame

private fun TestScope.engine() = library.open(TicketsBindings, Host(directory, mapOf("sample" to ""))).closedAtEnd()

private suspend fun Navigation<*, *>.signIn(): TicketsScreen {
    awaitShown<SignInScreen>().send(SignInScreen.Intent.Submitted(Secret("any")))
    return awaitShown<TicketsScreen>().apply { await { it.tickets.size == 5 } }
}

private suspend fun AnyStore.answerDialog(title: String, isConfirmed: Boolean) {
    val asked = dialog.filterNotNull().first()
    assertEquals(title, asked.title)
    answer(asked, isConfirmed)
}

fun main() {
    Suite("TicketsJNI").apply {
        test("a list of the app's own rows is filtered and searched") {
            val list = engine().openNavigation().signIn()
            list.send(Intent.Chose(TicketFilter.CLOSED))
            list.await { state -> state.tickets.map { it.title } == listOf("Turn the compost", "Order seed potatoes") }
            list.send(Intent.Typed("pigeons"))
            val empty = list.await { it.list.placeholder == ListPlaceholder.Empty }
            assertEquals("No closed tickets match.", empty.emptyText)
        }
        test("a form shows a field's error, and asks before Back loses what was typed") {
            val navigation = engine().openNavigation()
            navigation.signIn().send(Intent.TappedNew)
            val editor = navigation.awaitShown<EditorScreen>()
            editor.send(EditorScreen.Intent.Saved)
            assertEquals("A ticket needs a title.", editor.state.value.title.error)
            editor.send(EditorScreen.Intent.TypedTitle("Oil the hinge"))
            assertNull(editor.state.value.title.error)

            navigation.back()
            editor.answerDialog("Discard your changes?", isConfirmed = false)
            assertSame(editor, navigation.awaitShown<EditorScreen>())
            assertNull(editor.dialog.value)
            navigation.back()
            editor.answerDialog("Discard your changes?", isConfirmed = true)
            navigation.awaitShown<TicketsScreen>()
        }
        test("deleting asks first") {
            val navigation = engine().openNavigation()
            val list = navigation.signIn()
            list.send(Intent.Opened("2"))
            val ticket = navigation.awaitShown<TicketScreen>()
            ticket.await { it.thread?.comments?.size == 2 }
            ticket.send(TicketScreen.Intent.TappedDelete)
            ticket.answerDialog("Delete this ticket?", isConfirmed = true)
            navigation.awaitShown<TicketsScreen>().await { it.tickets.size == 4 && it.waitingText == null }
        }
        test("signing out takes every window to the sign-in") {
            val engine = engine()
            val first = engine.openNavigation()
            val list = first.signIn()
            val second = engine.openNavigation()
            second.awaitShown<TicketsScreen>().send(Intent.Opened("2"))
            list.send(Intent.TappedSignOut)
            list.answerDialog("Sign out?", isConfirmed = true)
            for (window in listOf(first, second)) {
                window.awaitShown<SignInScreen>()
                assertEquals(1, window.stacks.value.entries.size)
            }
        }
    }.run()
}
