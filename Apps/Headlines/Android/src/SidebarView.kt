package tandem.headlines

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Add
import androidx.compose.material.icons.filled.Circle
import androidx.compose.material.icons.filled.Folder
import androidx.compose.material.icons.filled.Inbox
import androidx.compose.material.icons.filled.MoreVert
import androidx.compose.material.icons.filled.Newspaper
import androidx.compose.material.icons.filled.RssFeed
import androidx.compose.material.icons.filled.Search
import androidx.compose.material.icons.filled.Settings
import androidx.compose.material.icons.filled.Star
import androidx.compose.material.icons.filled.Today
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.FloatingActionButton
import androidx.compose.material3.Icon
import androidx.compose.material3.ListItem
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.pulltorefresh.PullToRefreshBox
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import tandem.compose.ActionIcon
import tandem.compose.Banner
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.headlines.SidebarScreen.Intent
import tandem.runtime.LoadStatus

@OptIn(ExperimentalMaterial3Api::class)
@Composable
internal fun SidebarView(screen: SidebarScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(
        screen,
        title = "Headlines",
        actions = {
            ActionIcon(Icons.Filled.Search, "Search") { screen.send(Intent.TappedSearch) }
            ActionIcon(Icons.Filled.Settings, "Settings") { screen.send(Intent.TappedSettings) }
        },
        floatingAction = {
            FloatingActionButton({ screen.send(Intent.TappedAddFeed) }) { Icon(Icons.Filled.Add, "Add a feed") }
        },
    ) {
        val failure = (state.refresh as? LoadStatus.Failed)?.takeIf { state.jobs.isEmpty() }
        failure?.let { Banner(it.message, "Retry") { screen.send(Intent.Refreshed) } }
        for (job in state.jobs) JobRowView(job) { screen.send(Intent.ClosedJob(job.id)) }
        PullToRefreshBox(state.refresh == LoadStatus.Loading, onRefresh = { screen.send(Intent.Refreshed) }) {
            LazyColumn(Modifier.fillMaxSize()) {
                items(state.lists) { SidebarRow(it, screen::send) }
                item { SectionTitle("Feeds") }
                for (folder in state.folders) {
                    item { SidebarRow(folder.item, screen::send) }
                    items(folder.feeds) { SidebarRow(it, screen::send, Modifier.padding(start = 24.dp)) }
                }
                items(state.feeds) { SidebarRow(it, screen::send) }
                items(listOfNotNull(state.welcome, state.footnote)) { Notice(it) }
                // Lets the last row scroll clear of the floating button.
                item { Spacer(Modifier.height(88.dp)) }
            }
        }
    }
}

@Composable
private fun SidebarRow(item: SidebarItem, send: (Intent) -> Unit, inset: Modifier = Modifier) = ListItem(
    headlineContent = { Text(item.title, maxLines = 1, overflow = TextOverflow.Ellipsis) },
    modifier = inset.clickable { send(Intent.Selected(item.source)) },
    supportingContent = item.problem?.let { { Text(it, color = MaterialTheme.colorScheme.error, maxLines = 2) } },
    leadingContent = { Icon(icon(item.icon), contentDescription = null) },
    trailingContent = {
        Row(verticalAlignment = Alignment.CenterVertically) {
            if (item.count > 0) Text("${item.count}", style = MaterialTheme.typography.labelLarge)
            item.feedID?.let { id ->
                ActionIcon(Icons.Filled.MoreVert, "Settings of ${item.title}") { send(Intent.TappedEditFeed(id)) }
            }
        }
    },
)

private fun icon(icon: SidebarItem.Icon) = when (icon) {
    SidebarItem.Icon.HEADLINES -> Icons.Filled.Newspaper
    SidebarItem.Icon.TODAY -> Icons.Filled.Today
    SidebarItem.Icon.UNREAD -> Icons.Filled.Circle
    SidebarItem.Icon.STARRED -> Icons.Filled.Star
    SidebarItem.Icon.ALL -> Icons.Filled.Inbox
    SidebarItem.Icon.FOLDER -> Icons.Filled.Folder
    SidebarItem.Icon.FEED -> Icons.Filled.RssFeed
}
