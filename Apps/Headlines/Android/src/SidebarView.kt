package tandem.headlines

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Add
import androidx.compose.material.icons.filled.KeyboardArrowDown
import androidx.compose.material.icons.filled.KeyboardArrowUp
import androidx.compose.material.icons.filled.MoreVert
import androidx.compose.material.icons.filled.Search
import androidx.compose.material.icons.filled.Settings
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.FloatingActionButton
import androidx.compose.material3.Icon
import androidx.compose.material3.pulltorefresh.PullToRefreshBox
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import tandem.compose.ActionIcon
import tandem.compose.Banner
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.compose.Shortcuts
import tandem.headlines.SidebarScreen.Intent
import tandem.runtime.LoadStatus

@OptIn(ExperimentalMaterial3Api::class)
@Composable
internal fun SidebarView(screen: SidebarScreen) {
    val state by screen.state.collectAsState()
    FollowTheme(state.theme)
    Shortcuts('g' to { screen.send(Intent.TappedGoTo) })
    ScreenFrame(
        screen,
        title = "Headlines",
        actions = {
            ActionIcon(Icons.Filled.Search, "Search") { screen.send(Intent.TappedSearch) }
            ActionIcon(Icons.Filled.Settings, "Settings") { screen.send(Intent.TappedSettings) }
            OverflowMenu {
                entry("Go to a feed") { screen.send(Intent.TappedGoTo) }
                val hiding = if (state.hidesReadFeeds) "Show read feeds" else "Hide read feeds"
                entry(hiding) { screen.send(Intent.ToggledHidesRead) }
                entry("Feed care") { screen.send(Intent.TappedFeedCare) }
                entry("Hidden articles") { screen.send(Intent.TappedHidden) }
                entry("Undo") { screen.send(Intent.Undid(null)) }
            }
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
                for (folder in state.folders.filter { !it.item.isHidden }) {
                    item { FolderRow(folder, screen::send) }
                    val feeds = folder.feeds.filter { !it.isHidden && !folder.isCollapsed }
                    items(feeds) { SidebarRow(it, screen::send, Modifier.padding(start = 24.dp)) }
                }
                items(state.feeds.filter { !it.isHidden }) { SidebarRow(it, screen::send) }
                items(listOfNotNull(state.welcome, state.footnote)) { Notice(it) }
                // Lets the last row scroll clear of the floating button.
                item { Spacer(Modifier.height(88.dp)) }
            }
        }
    }
}

@Composable
private fun SidebarRow(item: SidebarItem, send: (Intent) -> Unit, inset: Modifier = Modifier) =
    PlaceRow(item, inset.clickable { send(Intent.Selected(item.source)) }) {
        item.feedID?.let { id ->
            ActionIcon(Icons.Filled.MoreVert, "Settings of ${item.title}") { send(Intent.TappedEditFeed(id)) }
        }
    }

@Composable
private fun FolderRow(folder: SidebarFolder, send: (Intent) -> Unit) =
    PlaceRow(folder.item, Modifier.clickable { send(Intent.Selected(folder.item.source)) }) {
        val arrow = if (folder.isCollapsed) Icons.Filled.KeyboardArrowDown else Icons.Filled.KeyboardArrowUp
        ActionIcon(arrow, if (folder.isCollapsed) "Show its feeds" else "Hide its feeds") {
            send(Intent.SetFolder(folder.item.title, !folder.isCollapsed))
        }
    }
