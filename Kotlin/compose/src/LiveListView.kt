package tandem.compose

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.pulltorefresh.PullToRefreshBox
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.unit.dp
import tandem.runtime.ListIntent
import tandem.runtime.ListPlaceholder
import tandem.runtime.ListRow
import tandem.runtime.ListState
import tandem.runtime.LoadStatus

/**
 * Draws a list's window with pull to refresh, placeholders, paging and failures, and reports what comes into view.
 *
 * @param empty What to show once the list has loaded with no rows.
 */
@OptIn(ExperimentalMaterial3Api::class)
@Composable
fun LiveListView(
    list: ListState,
    send: (ListIntent) -> Unit,
    empty: @Composable () -> Unit,
    row: @Composable (ListRow) -> Unit,
) = Column {
    val failure = when (val placeholder = list.placeholder) {
        is ListPlaceholder.Failed -> placeholder.message
        else -> (list.refresh as? LoadStatus.Failed)?.message
    }
    if (failure != null) Banner(failure, "Retry") { send(ListIntent.Retry) }
    val isRefreshing = list.refresh == LoadStatus.Loading
    PullToRefreshBox(isRefreshing, onRefresh = { send(ListIntent.Refresh) }, Modifier.fillMaxSize()) {
        if (list.placeholder == null) {
            Rows(list, send, row)
        } else {
            // Only something that scrolls can be pulled.
            Column(Modifier.fillMaxSize().verticalScroll(rememberScrollState())) {
                if (list.placeholder == ListPlaceholder.Loading) repeat(8) { Placeholder() } else empty()
            }
        }
    }
}

/** The same list with [rows] of the app's own type, which a `RowSource` keeps in the State. */
@Composable
fun <Item> LiveListView(
    list: ListState,
    rows: List<Item>,
    send: (ListIntent) -> Unit,
    empty: @Composable () -> Unit,
    row: @Composable (Item) -> Unit,
) {
    val rowsById = list.rows.map { it.id }.zip(rows).toMap()
    LiveListView(list, send, empty) { item -> rowsById[item.id]?.let { row(it) } }
}

@Composable
private fun Rows(list: ListState, send: (ListIntent) -> Unit, row: @Composable (ListRow) -> Unit) {
    val position = rememberLazyListState(list.rows.indexOfFirst { it.id == list.anchor }.coerceAtLeast(0))
    LazyColumn(Modifier.fillMaxSize(), position) {
        // The keys hold the reader's place while the window moves and new rows arrive.
        items(list.rows, key = { it.id }) { item ->
            LaunchedEffect(item.id) { send(ListIntent.Scrolled(item.id)) }
            row(item)
        }
        item {
            when (val more = list.more) {
                is LoadStatus.Failed -> Banner(more.message, "Retry") { send(ListIntent.Retry) }
                LoadStatus.Loading -> LinearProgressIndicator(Modifier.fillMaxWidth().padding(16.dp))
                LoadStatus.Idle -> if (list.hasLater) Placeholder()
            }
        }
    }
}

@Composable
private fun Placeholder() = Row(Modifier.padding(16.dp), Arrangement.spacedBy(16.dp)) {
    val block = Modifier.clip(MaterialTheme.shapes.small).background(MaterialTheme.colorScheme.surfaceVariant)
    Spacer(block.size(48.dp))
    Spacer(block.fillMaxWidth().height(48.dp))
}
