package androidx.compose.foundation.lazy

import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import tandem.standins.Omitted
import tandem.standins.stub

interface LazyListState {
    val canScrollForward: Boolean
    val firstVisibleItemIndex: Int
    val layoutInfo: LazyListLayoutInfo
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
