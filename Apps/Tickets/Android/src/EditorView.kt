package tandem.tickets

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import tandem.compose.FormFieldView
import tandem.compose.ScreenFrame
import tandem.compose.StatusLine
import tandem.tickets.EditorScreen.Intent

@Composable
internal fun EditorView(screen: EditorScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(
        screen,
        state.heading,
        onClose = { screen.send(Intent.Cancelled) },
        actions = { TextButton({ screen.send(Intent.Saved) }) { Text("Save") } },
    ) {
        StatusLine(state.saving)
        Column(Modifier.verticalScroll(rememberScrollState())) {
            FormFieldView("Title", state.title) { screen.send(Intent.TypedTitle(it)) }
            FormFieldView("Description", state.body, lines = 8) { screen.send(Intent.TypedBody(it)) }
        }
    }
}
