package tandem.compose

import androidx.compose.material3.AlertDialog
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import tandem.runtime.AnyStore

/** Shows a Store's confirmation or alert. [setTandemContent] does this for its own screens. */
@Composable
fun DialogView(store: AnyStore) {
    val dialog = store.dialog.collectAsState().value ?: return
    val cancel = { store.answer(dialog, isConfirmed = false) }
    val colors = MaterialTheme.colorScheme
    AlertDialog(
        onDismissRequest = cancel,
        confirmButton = {
            dialog.confirmTitle?.let { title ->
                TextButton({ store.answer(dialog, isConfirmed = true) }) {
                    Text(title, color = if (dialog.isDestructive) colors.error else colors.primary)
                }
            }
        },
        dismissButton = { TextButton(cancel) { Text(dialog.cancelTitle) } },
        title = { Text(dialog.title) },
        text = { if (dialog.message.isNotEmpty()) Text(dialog.message) },
    )
}
