package tandem.headlines

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Box
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.MoreVert
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.DropdownMenu
import androidx.compose.material3.DropdownMenuItem
import androidx.compose.material3.ListItem
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.MutableState
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import tandem.compose.ActionIcon

internal class MenuEntries {
    val all = ArrayList<Pair<String, () -> Unit>>()

    fun entry(title: String, action: () -> Unit) {
        all += title to action
    }
}

/** The three dots of an app bar. */
@Composable
internal fun OverflowMenu(entries: MenuEntries.() -> Unit) = Box {
    val isOpen = remember { mutableStateOf(false) }
    ActionIcon(Icons.Filled.MoreVert, "More") { isOpen.value = true }
    Menu(isOpen, entries)
}

/** A setting that shows its value, and offers [options] with their titles when tapped. */
@Composable
internal fun <T> ChoiceRow(title: String, value: T, options: List<Pair<T, String>>, choose: (T) -> Unit) = Box {
    val isOpen = remember { mutableStateOf(false) }
    ListItem(
        headlineContent = { Text(title) },
        modifier = Modifier.clickable { isOpen.value = true },
        supportingContent = { Text(options.toMap()[value].orEmpty()) },
    )
    Menu(isOpen) { for ((option, name) in options) entry(name) { choose(option) } }
}

/** The same for the cases of an enum. */
@Composable
internal fun <T : Enum<T>> CaseRow(title: String, value: T, cases: List<T>, choose: (T) -> Unit) =
    ChoiceRow(title, value, cases.map { it to it.title }, choose)

internal val Enum<*>.title get() = name.lowercase().replaceFirstChar(Char::uppercase)

@Composable
internal fun NumberRow(title: String, setting: NumberSetting, choose: (Long) -> Unit) =
    ChoiceRow(title, setting.value, setting.choices.map { it.value to it.title }, choose)

@Composable
internal fun Confirmation(question: String, confirmTitle: String, answer: (isConfirmed: Boolean) -> Unit) = AlertDialog(
    onDismissRequest = { answer(false) },
    confirmButton = { TextButton({ answer(true) }) { Text(confirmTitle) } },
    dismissButton = { TextButton({ answer(false) }) { Text("Cancel") } },
    text = { Text(question) },
)

@Composable
internal fun Menu(isOpen: MutableState<Boolean>, entries: MenuEntries.() -> Unit) {
    DropdownMenu(isOpen.value, onDismissRequest = { isOpen.value = false }) {
        for ((title, action) in MenuEntries().apply(entries).all) {
            val choose = {
                isOpen.value = false
                action()
            }
            DropdownMenuItem({ Text(title) }, choose)
        }
    }
}
