package tandem.headlines

import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.text.input.KeyboardType
import tandem.compose.Banner
import tandem.headlines.FeedScreen.Intent
import tandem.runtime.Secret

@Composable
internal fun FeedView(screen: FeedScreen) {
    val state by screen.state.collectAsState()
    if (!state.isLoaded) return
    val title = rememberText(state.title)
    val folder = rememberText(state.folder)
    val address = rememberText(state.url)
    val user = rememberText(state.user)
    val password = rememberPassword()
    val save = {
        val secret = Secret(password.value)
        screen.send(Intent.SavedWithAddress(address.value, title.value, folder.value, user.value, secret))
    }
    FormFrame(screen, "Feed settings", state.status, "Save", save, onClose = { screen.send(Intent.Cancelled) }) {
        state.problem?.let { Banner(it) }
        Field("Name", title)
        if (state.isEditable) FolderField(folder, state.folders, onDone = save.takeIf { state.isSynced })
        if (state.isSynced) {
            InfoRow("Address", state.url)
        } else {
            LoginFields(user, password, "New password")
            Field("Address", address, KeyboardType.Uri, onDone = save)
        }
        SwitchRow("Always fetch the full text", state.fetchesFullText) { screen.send(Intent.ToggledFullText) }
        SwitchRow("Keep out of Unread", state.isQuiet) { screen.send(Intent.ToggledQuiet) }
        state.refreshInterval?.let { interval ->
            NumberRow("Refresh", interval) { screen.send(Intent.ChoseRefreshInterval(it)) }
        }
        state.updatedAt?.let { InfoRow("Last updated", relative(it)) }
        state.dueAt?.let { InfoRow("Next refresh", relative(it)) }
        if (state.isEditable) ActionButton("Remove feed") { screen.send(Intent.TappedRemove) }
    }
    state.removalWarning?.let { Confirmation(it, "Remove") { yes -> screen.send(Intent.AnsweredRemoval(yes)) } }
}
