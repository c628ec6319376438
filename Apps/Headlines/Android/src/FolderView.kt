package tandem.headlines

import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import tandem.headlines.FolderScreen.Intent

@Composable
internal fun FolderView(screen: FolderScreen) {
    val state by screen.state.collectAsState()
    val name = rememberText(state.name)
    val save = { screen.send(Intent.Renamed(name.value)) }
    FormFrame(screen, "Folder", state.status, "Save", save) {
        Field("Name", name, onDone = save)
        ActionButton("Remove folder") { screen.send(Intent.TappedRemove) }
    }
}
