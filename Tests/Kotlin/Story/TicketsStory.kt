package tandem.story

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withContext
import tandem.runtime.Host
import tandem.runtime.Library
import tandem.runtime.ListIntent
import tandem.runtime.LoadStatus
import tandem.runtime.Navigation
import tandem.runtime.Secret
import tandem.runtime.SecretStore
import tandem.testing.await
import tandem.testing.awaitShown
import tandem.testing.back
import tandem.tickets.EditorScreen
import tandem.tickets.SignInScreen
import tandem.tickets.TicketScreen
import tandem.tickets.TicketsBindings
import tandem.tickets.TicketsScreen
import java.io.File
import java.net.HttpURLConnection
import java.net.URLEncoder
import java.util.concurrent.Executors
import kotlin.system.exitProcess

/** The app's part in the story of Tests/Servers/test_tickets.py, which runs it, talks to it and kills it. */
fun main(arguments: Array<String>) {
    val (folder, server, part) = arguments
    allowPatch()
    val mainThread = Executors.newSingleThreadExecutor()
    val outcome = runCatching {
        runBlocking(mainThread.asCoroutineDispatcher()) {
            val host = Host(File(folder, "tickets"), secrets = FolderOfSecrets(File(folder)))
            val navigation = Library.load("TicketsJNI", mainThread).open(TicketsBindings, host).openNavigation()
            if (part == "edit") navigation.signInAndEdit(server) else navigation.syncAndPrint()
        }
    }
    outcome.exceptionOrNull()?.printStackTrace()
    exitProcess(if (outcome.isSuccess) 0 else 1)
}

private suspend fun Navigation<*, *>.signInAndEdit(server: String) {
    val signIn = awaitShown<SignInScreen>()
    signIn.send(SignInScreen.Intent.TypedServer(server))
    signIn.send(SignInScreen.Intent.TypedRepository("ada/garden"))
    signIn.send(SignInScreen.Intent.Submitted(Secret(nextLine())))
    val list = awaitShown<TicketsScreen>()
    list.await { it.tickets.size == 2 && it.list.refresh == LoadStatus.Idle }
    println("Signed in.")
    nextLine()

    list.send(TicketsScreen.Intent.TappedNew)
    val editor = awaitShown<EditorScreen>()
    editor.send(EditorScreen.Intent.TypedTitle("Net the beds"))
    editor.send(EditorScreen.Intent.TypedBody("Six metres."))
    editor.send(EditorScreen.Intent.Saved)
    val made = openTicket("Net the beds")
    made.send(TicketScreen.Intent.TypedComment("Größe: 20 mm"))
    made.send(TicketScreen.Intent.SentComment)
    made.await { it.thread?.comments?.size == 1 }
    retitle(made, "Net beds 4 & 5")
    retitle(openTicket("The gate sticks"), "The gate jams")
    println("Edited.")
    nextLine()
}

private suspend fun Navigation<*, *>.syncAndPrint() {
    val list = awaitShown<TicketsScreen>()
    list.await { state -> state.tickets.isNotEmpty() && state.tickets.all { it.syncNote == null } }
    list.await { it.waitingText == null && it.list.refresh != LoadStatus.Loading }
    list.send(TicketsScreen.Intent.List(ListIntent.Refresh))
    for (row in list.await { it.tickets.size == 2 }.tickets) {
        val thread = openTicket(row.title).state.value.thread!!
        println((listOf(row.title, thread.ticket.body) + thread.comments.map { it.body }).joinToString(" | "))
        back()
    }
}

private suspend fun Navigation<*, *>.openTicket(title: String): TicketScreen {
    val list = awaitShown<TicketsScreen>()
    val rows = list.await { state -> state.tickets.any { it.title == title } }.tickets
    list.send(TicketsScreen.Intent.Opened(rows.first { it.title == title }.id))
    return awaitShown<TicketScreen>().apply { await { it.thread != null } }
}

private suspend fun Navigation<*, *>.retitle(ticket: TicketScreen, title: String) {
    ticket.send(TicketScreen.Intent.TappedEdit)
    val editor = awaitShown<EditorScreen>()
    editor.await { it.savedTitle.isNotEmpty() }
    editor.send(EditorScreen.Intent.TypedTitle(title))
    editor.send(EditorScreen.Intent.Saved)
    awaitShown<TicketScreen>().await { it.thread?.ticket?.title == title }
    back()
}

private suspend fun nextLine() = withContext(Dispatchers.IO) { readln() }

/** Android's HttpURLConnection sends PATCH. This makes the desktop's do so, for the app's own transport to be tried. */
private fun allowPatch() {
    val field = HttpURLConnection::class.java.getDeclaredField("methods").apply { isAccessible = true }
    val methods = field.get(null) as Array<*>
    java.lang.reflect.Array.set(methods, methods.indexOf("TRACE"), "PATCH")
}

private class FolderOfSecrets(private val folder: File) : SecretStore {
    override fun read(name: String) = file(name).takeIf { it.exists() }?.let { Secret(it.readText()) }

    override fun write(name: String, secret: Secret?) {
        if (secret == null) file(name).delete() else file(name).writeText(secret.reveal())
    }

    private fun file(name: String) = File(folder, URLEncoder.encode(name, "UTF-8"))
}
