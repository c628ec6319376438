package tandem.headlines

import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import tandem.headlines.FolderScreen.Intent

@Composable
internal fun FolderView(screen: FolderScreen) {
    val state by screen.state.collectAsState()
    val name = rememberText(state.name)
    FormFrame(screen, "Folder", state.status, "Save", onSubmit = { screen.send(Intent.Renamed(name.value)) }) {
        Field("Name", name)
        ActionButton("Remove folder") { screen.send(Intent.TappedRemove) }
    }
}
