// Compared with androidx's API file of a beta of 1.7 or 1.8.
package androidx.compose.foundation.lazy

import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import tandem.standins.Omitted
import tandem.standins.stub

interface LazyListState {
    val canScrollForward: Boolean
    val firstVisibleItemIndex: Int
    val firstVisibleItemScrollOffset: Int
    val isScrollInProgress: Boolean
    val layoutInfo: LazyListLayoutInfo
    fun requestScrollToItem(index: Int, scrollOffset: Int = 0)
}

interface LazyListLayoutInfo {
    val visibleItemsInfo: List<LazyListItemInfo>
}

interface LazyListItemInfo {
    val key: Any
}
@DslMarker annotation class LazyScopeMarker

@LazyScopeMarker interface LazyItemScope
@LazyScopeMarker interface LazyListScope {
    fun item(vararg more: Omitted, content: @Composable LazyItemScope.() -> Unit)
}
external fun <T> LazyListScope.items(
    items: List<T>,
    key: ((item: T) -> Any)? = null,
    vararg more: Omitted,
    itemContent: @Composable LazyItemScope.(item: T) -> Unit,
)
@Composable external fun rememberLazyListState(initialFirstVisibleItemIndex: Int = 0): LazyListState
@Composable external fun LazyColumn(
    modifier: Modifier = Modifier,
    state: LazyListState = stub(),
    vararg more: Omitted,
    horizontalAlignment: Alignment.Horizontal = stub(),
    content: LazyListScope.() -> Unit,
)
