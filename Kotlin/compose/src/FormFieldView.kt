package tandem.compose

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.unit.dp
import tandem.runtime.FormField

/**
 * A labelled text field with its error, which reports each change.
 *
 * It shows an edit at once, as a keyboard needs, and the State's text whenever that changes.
 */
@Composable
fun FormFieldView(label: String, field: FormField, lines: Int = 1, onChange: (String) -> Unit) {
    var text by remember(field.text) { mutableStateOf(field.text) }
    OutlinedTextField(
        value = text,
        onValueChange = {
            text = it
            onChange(it)
        },
        modifier = Modifier.fillMaxWidth().padding(horizontal = 16.dp, vertical = 4.dp),
        label = { Text(label) },
        supportingText = { field.error?.let { Text(it) } },
        isError = field.error != null,
        keyboardOptions = KeyboardOptions(imeAction = if (lines == 1) ImeAction.Next else ImeAction.Default),
        singleLine = lines == 1,
        minLines = lines,
    )
}
