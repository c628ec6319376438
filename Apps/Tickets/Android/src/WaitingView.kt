package tandem.tickets

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.tickets.WaitingScreen.Intent

@Composable
internal fun WaitingView(screen: WaitingScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(screen, "Waiting") {
        state.emptyText?.let { Notice(it) }
        LazyColumn { items(state.edits, key = { it.id }) { Edit(screen, it) } }
    }
}

@Composable
private fun Edit(screen: WaitingScreen, edit: WaitingRow) {
    Column(Modifier.padding(16.dp), Arrangement.spacedBy(4.dp)) {
        Text(edit.summary, style = MaterialTheme.typography.titleMedium)
        Text(edit.status, color = MaterialTheme.colorScheme.onSurfaceVariant)
        edit.reason?.let { ProblemText(it) }
        SelectionContainer { Text(edit.text) }
        Row {
            TextButton({ screen.send(Intent.Retried(edit.id)) }) { Text("Retry") }
            TextButton({ screen.send(Intent.Discarded(edit.id)) }) { Text("Discard") }
        }
    }
}
