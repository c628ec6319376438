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
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.pulltorefresh.PullToRefreshBox
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.runtime.setValue
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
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
@Composable
fun LiveListView(
    list: ListState,
    send: (ListIntent) -> Unit,
    empty: @Composable () -> Unit,
    row: @Composable (ListRow) -> Unit,
) = LiveListView(list, send, empty, onPassed = {}, row = row)

/** The same list, which also tells [onPassed] the IDs of the rows that the user scrolls out at the top. */
@OptIn(ExperimentalMaterial3Api::class)
@Composable
fun LiveListView(
    list: ListState,
    send: (ListIntent) -> Unit,
    empty: @Composable () -> Unit,
    onPassed: (ids: List<String>) -> Unit,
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
            Rows(list, send, onPassed, row)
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
private fun Rows(
    list: ListState,
    send: (ListIntent) -> Unit,
    onPassed: (List<String>) -> Unit,
    row: @Composable (ListRow) -> Unit,
) {
    val position = rememberLazyListState(list.rows.indexOfFirst { it.id == list.anchor }.coerceAtLeast(0))
    val sectionsBefore = listOf(null) + list.rows.map { it.section }
    val headings = list.rows.zip(sectionsBefore).filter { (item, before) -> item.section != before }
        .associate { (item) -> item.id to item.section }
    ShowArrivals(position, list)
    ReportPassedRows(position, list.rows.map { it.id }, onPassed)
    LazyColumn(Modifier.fillMaxSize(), position) {
        // The keys hold the reader's place while the window moves and new rows arrive.
        items(list.rows, key = { it.id }) { item ->
            LaunchedEffect(item.id) { send(ListIntent.Scrolled(item.id)) }
            Column {
                headings[item.id]?.let { Heading(it) }
                row(item)
            }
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

/** A lazy list holds its first row in place, which at the very top would leave new rows out of sight above it. */
@Composable
private fun ShowArrivals(position: LazyListState, list: ListState) {
    var hadEarlier by remember { mutableStateOf(list.hasEarlier) }
    // Unlike a launched effect, this runs before the new rows are laid out.
    DisposableEffect(list.rows.firstOrNull()?.id to list.hasEarlier) {
        val isAtTop = position.firstVisibleItemIndex == 0 && position.firstVisibleItemScrollOffset == 0
        if (isAtTop && !hadEarlier && !position.isScrollInProgress) position.requestScrollToItem(0)
        hadEarlier = list.hasEarlier
        onDispose {}
    }
}

@Composable
private fun ReportPassedRows(position: LazyListState, ids: List<String>, onPassed: (List<String>) -> Unit) {
    val currentIds by rememberUpdatedState(ids)
    val report by rememberUpdatedState(onPassed)
    LaunchedEffect(position) {
        var lastTop: Any? = null
        snapshotFlow { position.layoutInfo.visibleItemsInfo.firstOrNull()?.key }.collect { top ->
            val start = currentIds.indexOfFirst { it == lastTop }
            val end = currentIds.indexOfFirst { it == top }
            lastTop = top
            if (start in 0..<end) report(currentIds.subList(start, end))
        }
    }
}

@Composable
private fun Heading(text: String) = Text(
    text,
    Modifier.padding(start = 16.dp, top = 16.dp, bottom = 4.dp).semantics { heading() },
    color = MaterialTheme.colorScheme.primary,
    style = MaterialTheme.typography.labelLarge,
)

@Composable
private fun Placeholder() = Row(Modifier.padding(16.dp), Arrangement.spacedBy(16.dp)) {
    val block = Modifier.clip(MaterialTheme.shapes.small).background(MaterialTheme.colorScheme.surfaceVariant)
    Spacer(block.size(48.dp))
    Spacer(block.fillMaxWidth().height(48.dp))
}
