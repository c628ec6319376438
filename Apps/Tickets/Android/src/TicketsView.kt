package tandem.tickets

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Add
import androidx.compose.material3.FilterChip
import androidx.compose.material3.ListItem
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import tandem.compose.ActionIcon
import tandem.compose.Banner
import tandem.compose.LiveListView
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.compose.SearchField
import tandem.tickets.TicketsScreen.Intent

@Composable
internal fun TicketsView(screen: TicketsScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(
        screen,
        state.title,
        actions = {
            ActionIcon(Icons.Filled.Add, "New ticket") { screen.send(Intent.TappedNew) }
            TextButton({ screen.send(Intent.TappedSignOut) }) { Text("Sign out") }
        },
    ) {
        SearchField(state.query, "Search tickets") { screen.send(Intent.Typed(it)) }
        Filters(state.filter) { screen.send(Intent.Chose(it)) }
        state.signInText?.let { Banner(it, "Sign in") { screen.send(Intent.TappedSignIn) } }
        state.waitingText?.let { Banner(it, "Show") { screen.send(Intent.TappedWaiting) } }
        LiveListView(state.list, state.tickets, { screen.send(Intent.List(it)) }, { Notice(state.emptyText) }) { row ->
            ListItem(
                headlineContent = { Text(row.title) },
                modifier = Modifier.clickable { screen.send(Intent.Opened(row.id)) },
                supportingContent = { Byline(row.byline, row.createdAt, row.syncNote) },
            )
        }
    }
}

@Composable
private fun Filters(chosen: TicketFilter, choose: (TicketFilter) -> Unit) {
    Row(Modifier.padding(horizontal = 16.dp), Arrangement.spacedBy(8.dp)) {
        for (filter in TicketFilter.entries) {
            val title = filter.rawValue.replaceFirstChar(Char::uppercase)
            FilterChip(filter == chosen, { choose(filter) }, label = { Text(title) })
        }
    }
}
