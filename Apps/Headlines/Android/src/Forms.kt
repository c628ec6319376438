package tandem.headlines

import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.selection.toggleable
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.FilterChip
import androidx.compose.material3.ListItem
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.MutableState
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.ui.Modifier
import androidx.compose.ui.autofill.ContentType
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentType
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.text.input.PasswordVisualTransformation
import androidx.compose.ui.text.input.VisualTransformation
import androidx.compose.ui.unit.dp
import tandem.compose.ScreenFrame
import tandem.compose.StatusLine
import tandem.runtime.AnyStore
import tandem.runtime.LoadStatus

/** A screen of fields, with its main action in the app bar. */
@Composable
internal fun FormFrame(
    store: AnyStore,
    title: String,
    status: LoadStatus,
    submitTitle: String,
    onSubmit: () -> Unit,
    onClose: (() -> Unit)? = null,
    content: @Composable ColumnScope.() -> Unit,
) = ScreenFrame(
    store,
    title,
    onClose = onClose,
    actions = { TextButton(onSubmit, enabled = status != LoadStatus.Loading) { Text(submitTitle) } },
) {
    StatusLine(status)
    Column(Modifier.verticalScroll(rememberScrollState()), content = content)
}

@Composable
internal fun rememberText(initial: String = "") = rememberSaveable(initial) { mutableStateOf(initial) }

/** Unlike other text, it is kept out of saved state, which the system may write to disk. */
@Composable
internal fun rememberPassword() = remember { mutableStateOf("") }

/** The keyboard's action key goes to the next field or, given [onDone], does that. */
@Composable
internal fun Field(
    label: String,
    text: MutableState<String>,
    keyboard: KeyboardType = KeyboardType.Text,
    autofill: ContentType? = null,
    onDone: (() -> Unit)? = null,
) {
    val isSecret = keyboard == KeyboardType.Password
    val actionKey = if (onDone == null) ImeAction.Next else ImeAction.Done
    OutlinedTextField(
        value = text.value,
        onValueChange = { text.value = it },
        modifier = Modifier.fillMaxWidth().padding(horizontal = 16.dp, vertical = 4.dp)
            .semantics { if (autofill != null) contentType = autofill },
        label = { Text(label) },
        visualTransformation = if (isSecret) PasswordVisualTransformation() else VisualTransformation.None,
        keyboardOptions = KeyboardOptions(keyboardType = keyboard, imeAction = actionKey),
        keyboardActions = KeyboardActions(onDone = { onDone?.invoke() }),
        singleLine = true,
    )
}

@Composable
internal fun LoginFields(
    user: MutableState<String>,
    password: MutableState<String>,
    passwordLabel: String = "Password",
    onDone: (() -> Unit)? = null,
) {
    Field("User name", user, KeyboardType.Email, ContentType.Username)
    Field(passwordLabel, password, KeyboardType.Password, ContentType.Password, onDone)
}

@Composable
internal fun FolderField(folder: MutableState<String>, suggestions: List<String>, onDone: (() -> Unit)? = null) {
    Field("Folder (optional)", folder, onDone = onDone)
    Row(Modifier.horizontalScroll(rememberScrollState()).padding(horizontal = 16.dp), Arrangement.spacedBy(8.dp)) {
        for (name in suggestions) FilterChip(name == folder.value, { folder.value = name }, label = { Text(name) })
    }
}

@Composable
internal fun SectionTitle(text: String) = Text(
    text,
    Modifier.padding(start = 16.dp, top = 24.dp, bottom = 8.dp).semantics { heading() },
    color = MaterialTheme.colorScheme.primary,
    style = MaterialTheme.typography.labelLarge,
)

@Composable
internal fun Caption(text: String) =
    Text(text, color = MaterialTheme.colorScheme.onSurfaceVariant, style = MaterialTheme.typography.bodySmall)

@Composable
internal fun ActionButton(title: String, onClick: () -> Unit) =
    TextButton(onClick, Modifier.padding(horizontal = 4.dp)) { Text(title) }

@Composable
internal fun InfoRow(title: String, text: String, trailing: (@Composable () -> Unit)? = null) =
    ListItem({ Text(title) }, supportingContent = { Text(text) }, trailingContent = trailing)

@Composable
internal fun SwitchRow(title: String, isOn: Boolean, onToggle: () -> Unit) = ListItem(
    headlineContent = { Text(title) },
    modifier = Modifier.toggleable(isOn, role = Role.Switch) { onToggle() },
    trailingContent = { Switch(isOn, onCheckedChange = null) },
)
