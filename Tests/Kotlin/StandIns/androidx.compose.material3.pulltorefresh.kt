// Compared with androidx's API file of 1.3.0-beta03.
package androidx.compose.material3.pulltorefresh

import androidx.compose.foundation.layout.BoxScope
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import tandem.standins.Omitted

@ExperimentalMaterial3Api @Composable external fun PullToRefreshBox(
    isRefreshing: Boolean,
    onRefresh: () -> Unit,
    modifier: Modifier = Modifier,
    vararg more: Omitted,
    content: @Composable BoxScope.() -> Unit,
)
