package tandem.headlines

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.material3.AlertDialog
import androidx.compose.runtime.Composable
import tandem.headlines.ArticleScreen.Intent

@Composable
internal fun LookDialog(state: ArticleScreen.State, send: (Intent) -> Unit, close: () -> Unit) = AlertDialog(
    onDismissRequest = close,
    confirmButton = { ActionButton("Done", close) },
    text = {
        Column {
            CaseRow("Theme", state.theme, Theme.entries) { send(Intent.ChoseTheme(it)) }
            CaseRow("Font", state.typeface, Typeface.entries) { send(Intent.ChoseTypeface(it)) }
            Row {
                ActionButton("Smaller text") { send(Intent.TappedSmallerText) }
                ActionButton("Larger text") { send(Intent.TappedLargerText) }
            }
        }
    },
)

@Composable
internal fun MuteDialog(content: ArticleContent, send: (Intent) -> Unit, close: () -> Unit) {
    val word = rememberText()
    val mute = { kind: MuteKind, text: String ->
        send(Intent.Muted(kind, text))
        close()
    }
    AlertDialog(
        onDismissRequest = close,
        confirmButton = { ActionButton("Mute the word") { mute(MuteKind.WORD, word.value) } },
        dismissButton = { ActionButton("Cancel", close) },
        text = {
            Column {
                content.author?.let { ActionButton("Mute $it") { mute(MuteKind.AUTHOR, it) } }
                ActionButton("Mute ${content.source}") { mute(MuteKind.SOURCE, content.source) }
                Field("A word or phrase", word) { mute(MuteKind.WORD, word.value) }
            }
        },
    )
}
