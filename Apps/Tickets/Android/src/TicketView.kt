package tandem.tickets

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import tandem.compose.Banner
import tandem.compose.FormFieldView
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.runtime.LoadStatus
import tandem.tickets.TicketScreen.Intent
import java.time.Instant

@Composable
internal fun TicketView(screen: TicketScreen) {
    val state by screen.state.collectAsState()
    val thread = state.thread
    ScreenFrame(
        screen,
        title = thread?.ticket?.title.orEmpty(),
        actions = {
            TextButton({ screen.send(Intent.TappedEdit) }, enabled = thread != null) { Text("Edit") }
            TextButton({ screen.send(Intent.TappedDelete) }, enabled = thread != null) { Text("Delete") }
        },
    ) {
        val failure = state.refresh as? LoadStatus.Failed
        if (failure != null) Banner(failure.message, "Try again") { screen.send(Intent.Refreshed) }
        Column(Modifier.verticalScroll(rememberScrollState())) {
            state.missingText?.let { Notice(it) }
            if (thread != null) Posts(thread)
            FormFieldView("Comment", state.comment, lines = 3) { screen.send(Intent.TypedComment(it)) }
            if (thread != null) Buttons(screen, thread.ticket)
        }
    }
}

@Composable
private fun Buttons(screen: TicketScreen, ticket: TicketSummary) = Row(Modifier.padding(horizontal = 4.dp)) {
    TextButton({ screen.send(Intent.SentComment) }) { Text("Add comment") }
    TextButton({ screen.send(Intent.ToggledClosed) }) { Text(if (ticket.isClosed) "Reopen" else "Close ticket") }
}

@Composable
private fun Posts(thread: TicketThread) {
    val ticket = thread.ticket
    Post(ticket.body, ticket.byline, ticket.createdAt, ticket.syncNote)
    for (comment in thread.comments) Post(comment.body, comment.author, comment.createdAt, comment.syncNote)
}

@Composable
private fun Post(text: String, author: String, date: Instant, note: SyncNote?) {
    Column(Modifier.padding(16.dp), Arrangement.spacedBy(4.dp)) {
        Byline(author, date, note)
        if (note != null && note.needsUser) note.reason?.let { ProblemText(it) }
        SelectionContainer { Text(text) }
    }
}
