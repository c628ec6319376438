package tandem.headlines

import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.MoreVert
import androidx.compose.material3.Checkbox
import androidx.compose.material3.ListItem
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import tandem.compose.ActionIcon
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.compose.StatusLine
import tandem.headlines.FeedCareScreen.Intent

@Composable
internal fun FeedCareView(screen: FeedCareScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(
        screen,
        title = "Feed care",
        actions = {
            TextButton({ screen.send(Intent.TappedRetry) }, enabled = state.selectedCount > 0) { Text("Try again") }
            TextButton({ screen.send(Intent.TappedRemove) }, enabled = state.selectedCount > 0) { Text("Remove") }
        },
    ) {
        StatusLine(state.status)
        if (state.isLoaded && state.groups.isEmpty()) Notice("No feed fails, has gone silent or repeats another.")
        LazyColumn {
            for (group in state.groups) {
                item { SectionTitle(group.title) }
                items(group.rows) { CareRowView(it, screen::send) }
                item { ActionButton("Select all or none") { screen.send(Intent.ToggledGroup(group.title)) } }
            }
        }
    }
}

@Composable
private fun CareRowView(row: CareRow, send: (Intent) -> Unit) = ListItem(
    headlineContent = { Text(row.title) },
    modifier = Modifier.toggleable(row.isSelected) { send(Intent.Toggled(row.id)) },
    supportingContent = { Text(row.reason) },
    leadingContent = { Checkbox(row.isSelected, onCheckedChange = null) },
    trailingContent = {
        ActionIcon(Icons.Filled.MoreVert, "Settings of ${row.title}") { send(Intent.TappedEditFeed(row.id)) }
    },
)
