package tandem.tickets

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.autofill.ContentType
import androidx.compose.ui.semantics.contentType
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.text.input.PasswordVisualTransformation
import androidx.compose.ui.unit.dp
import tandem.compose.FormFieldView
import tandem.compose.ScreenFrame
import tandem.compose.StatusLine
import tandem.runtime.Secret
import tandem.tickets.SignInScreen.Intent

@Composable
internal fun SignInView(screen: SignInScreen) {
    val state by screen.state.collectAsState()
    // It stays out of the State and of saved state, which the system may write to disk.
    var token by remember { mutableStateOf("") }
    val cancel = { screen.send(Intent.Cancelled) }
    val submit = { screen.send(Intent.Submitted(Secret(token))) }
    ScreenFrame(
        screen,
        "Sign in to Gitea",
        onClose = cancel.takeIf { state.isAgain },
        actions = { TextButton(submit) { Text("Sign in") } },
    ) {
        StatusLine(state.status)
        Column(Modifier.verticalScroll(rememberScrollState())) {
            FormFieldView("Server", state.server) { screen.send(Intent.TypedServer(it)) }
            FormFieldView("Repository", state.repository) { screen.send(Intent.TypedRepository(it)) }
            OutlinedTextField(
                value = token,
                onValueChange = { token = it },
                modifier = Modifier.fillMaxWidth().padding(horizontal = 16.dp, vertical = 4.dp)
                    .semantics { contentType = ContentType.Password },
                label = { Text("Access token") },
                supportingText = { Text(state.tokenHint) },
                visualTransformation = PasswordVisualTransformation(),
                keyboardOptions = KeyboardOptions(keyboardType = KeyboardType.Password, imeAction = ImeAction.Done),
                keyboardActions = KeyboardActions(onDone = { submit() }),
                singleLine = true,
            )
        }
    }
}
