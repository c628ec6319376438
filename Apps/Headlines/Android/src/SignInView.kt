package tandem.headlines

import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.text.input.KeyboardType
import tandem.compose.Notice
import tandem.headlines.SignInScreen.Intent
import tandem.runtime.Secret

@Composable
internal fun SignInView(screen: SignInScreen) {
    val state by screen.state.collectAsState()
    val api = rememberText(state.api)
    val server = rememberText(state.server)
    val user = rememberText(state.user)
    val password = rememberPassword()
    val submit = { screen.send(Intent.SubmittedOver(api.value, server.value, user.value, Secret(password.value))) }
    FormFrame(screen, "Sign in", state.status, "Sign in", submit, onClose = { screen.send(Intent.Cancelled) }) {
        Notice("Sync with a server of your own, such as Miniflux or FreshRSS.")
        ChoiceRow("API", api.value, state.apis.map { it.id to it.name }) { api.value = it }
        Field("Server address", server, KeyboardType.Uri)
        LoginFields(user, password, onDone = submit)
    }
}
