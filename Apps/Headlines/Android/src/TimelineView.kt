package tandem.headlines

import androidx.compose.foundation.layout.Row
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.DoneAll
import androidx.compose.material.icons.filled.Search
import androidx.compose.material3.Button
import androidx.compose.material3.ScrollableTabRow
import androidx.compose.material3.Tab
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.unit.dp
import tandem.compose.ActionIcon
import tandem.compose.Banner
import tandem.compose.LiveListView
import tandem.compose.LocalScreenBeside
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.compose.Shortcuts
import tandem.headlines.TimelineScreen.Intent
import tandem.runtime.ListIntent

@Composable
internal fun TimelineView(screen: TimelineScreen) {
    val state by screen.state.collectAsState()
    FollowTheme(state.theme)
    Keys(state, screen::send)
    ScreenFrame(screen, state.title, state.subtitle, actions = { Actions(state, screen::send) }) {
        if (state.categories.isNotEmpty()) Categories(state.categories) { screen.send(Intent.SelectedCategory(it)) }
        state.offline?.let { Banner("Offline." + (it.updatedAt?.let { time -> " Updated: ${relative(time)}." } ?: "")) }
        state.problem?.let { Banner(it, "Feed settings") { screen.send(Intent.TappedEditFeed) } }
        LiveListView(
            state.list,
            send = { screen.send(Intent.List(it)) },
            empty = { Empty(state.empty, screen::send) },
            onPassed = { screen.send(Intent.Passed(it)) },
        ) { row ->
            ArticleRow(
                row,
                onOpen = { screen.send(Intent.Opened(row.id)) },
                onToggleStar = { screen.send(Intent.ToggledStar(row.id)) },
                onToggleRead = { screen.send(Intent.ToggledRead(row.id)) },
                isCompact = state.isCompact,
            ) {
                entry("Mark above as read") { screen.send(Intent.MarkedRead(ListPart.Above(row.id))) }
                entry("Mark below as read") { screen.send(Intent.MarkedRead(ListPart.Below(row.id))) }
            }
        }
    }
}

@Composable
private fun Keys(state: TimelineScreen.State, send: (Intent) -> Unit) {
    Shortcuts(
        'J' to { send(Intent.TappedNextFeed) },
        'K' to { send(Intent.TappedPreviousFeed) },
        'A' to { send(Intent.MarkedAllRead) },
        'z' to { send(Intent.Undid(null)) },
        'u' to { send(Intent.ToggledUnreadOnly) },
        'r' to { send(Intent.List(ListIntent.Refresh)) },
        '/' to { send(Intent.TappedSearch) },
        'a' to { send(Intent.TappedAddFeed) },
        ',' to { send(Intent.TappedSettings) },
    )
    // An open article has these keys itself.
    if (LocalScreenBeside.current == null) {
        Shortcuts(
            'j' to { state.list.rows.firstOrNull()?.let { send(Intent.Opened(it.id)) } },
            'n' to { send(Intent.TappedNextUnread) },
        )
    }
}

@Composable
private fun Actions(state: TimelineScreen.State, send: (Intent) -> Unit) {
    ActionIcon(Icons.Filled.Search, "Search") { send(Intent.TappedSearch) }
    if (state.hasUnread) ActionIcon(Icons.Filled.DoneAll, "Mark all as read") { send(Intent.MarkedAllRead) }
    OverflowMenu {
        entry("Refresh") { send(Intent.List(ListIntent.Refresh)) }
        entry("Next unread") { send(Intent.TappedNextUnread) }
        state.showsUnreadOnly?.let { isOn ->
            entry(if (isOn) "Show read articles" else "Hide read articles") { send(Intent.ToggledUnreadOnly) }
        }
        state.isOldestFirst?.let { isOn ->
            entry(if (isOn) "Newest first" else "Oldest first") { send(Intent.ToggledOldestFirst) }
            entry("Search this list") { send(Intent.TappedSearchList) }
        }
        entry(if (state.isCompact) "Full rows" else "Compact rows") { send(Intent.ToggledCompact) }
        entry("Mark older than a day as read") { send(Intent.MarkedRead(ListPart.Older(1))) }
        entry("Mark older than a week as read") { send(Intent.MarkedRead(ListPart.Older(7))) }
        entry("Undo") { send(Intent.Undid(null)) }
        entry("Next feed") { send(Intent.TappedNextFeed) }
        entry("Previous feed") { send(Intent.TappedPreviousFeed) }
        if (state.isFeed) entry("Feed settings") { send(Intent.TappedEditFeed) }
        if (state.isFolder) entry("Edit folder") { send(Intent.TappedEditFolder) }
        entry("Add a feed") { send(Intent.TappedAddFeed) }
        entry("Settings") { send(Intent.TappedSettings) }
    }
}

@Composable
private fun Categories(tabs: List<CategoryTab>, select: (name: String) -> Unit) {
    ScrollableTabRow(tabs.indexOfFirst { it.isSelected }.coerceAtLeast(0), edgePadding = 0.dp) {
        for (tab in tabs) Tab(tab.isSelected, onClick = { select(tab.name) }, text = { Text(tab.title) })
    }
}

@Composable
private fun Empty(notice: EmptyNotice, send: (Intent) -> Unit) {
    Notice(notice.text, notice.title) {
        Row {
            if (notice.isFirstRun) TextButton({ send(Intent.TappedAddFeed) }) { Text("Import") }
            if (notice.offersAddFeed) Button({ send(Intent.TappedAddFeed) }) { Text("Add a feed") }
            if (notice.isFirstRun) TextButton({ send(Intent.TappedTopHeadlines) }) { Text("Top headlines") }
            if (notice.offersSettings) TextButton({ send(Intent.TappedSettings) }) { Text("Settings") }
        }
    }
    for (starter in notice.starters) StarterRow(starter) { send(Intent.ChoseStarter(starter.url)) }
}
