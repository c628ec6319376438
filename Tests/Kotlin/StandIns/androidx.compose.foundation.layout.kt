// Compared with androidx's API file of a beta of 1.7 or 1.8.
package androidx.compose.foundation.layout

import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.Dp
import tandem.standins.Omitted
import tandem.standins.stub

@DslMarker annotation class LayoutScopeMarker

@LayoutScopeMarker interface BoxScope
@LayoutScopeMarker interface ColumnScope {
    fun Modifier.weight(weight: Float): Modifier
}
@LayoutScopeMarker interface RowScope {
    fun Modifier.weight(weight: Float): Modifier
}
interface PaddingValues
interface WindowInsets
external fun WindowInsets(left: Int = 0, top: Int = 0, right: Int = 0, bottom: Int = 0): WindowInsets
object Arrangement {
    interface Horizontal
    interface Vertical
    interface HorizontalOrVertical : Horizontal, Vertical
    external fun spacedBy(space: Dp): HorizontalOrVertical
}
@Composable external fun Box(
    modifier: Modifier = Modifier,
    contentAlignment: Alignment = stub(),
    vararg more: Omitted,
    content: @Composable BoxScope.() -> Unit,
)
interface BoxWithConstraintsScope : BoxScope {
    val maxWidth: Dp
}

@Composable external fun BoxWithConstraints(
    modifier: Modifier = Modifier,
    vararg more: Omitted,
    content: @Composable BoxWithConstraintsScope.() -> Unit,
)

@Composable external fun Column(
    modifier: Modifier = Modifier,
    verticalArrangement: Arrangement.Vertical = stub(),
    horizontalAlignment: Alignment.Horizontal = stub(),
    content: @Composable ColumnScope.() -> Unit,
)
@Composable external fun Row(
    modifier: Modifier = Modifier,
    horizontalArrangement: Arrangement.Horizontal = stub(),
    verticalAlignment: Alignment.Vertical = stub(),
    content: @Composable RowScope.() -> Unit,
)
@Composable external fun Spacer(modifier: Modifier)
external fun Modifier.consumeWindowInsets(paddingValues: PaddingValues): Modifier
external fun Modifier.fillMaxSize(): Modifier
external fun Modifier.fillMaxWidth(): Modifier
external fun Modifier.height(height: Dp): Modifier
external fun Modifier.imePadding(): Modifier
external fun Modifier.padding(all: Dp): Modifier
external fun Modifier.padding(horizontal: Dp = stub(), vertical: Dp = stub()): Modifier
external fun Modifier.padding(start: Dp = stub(), top: Dp = stub(), end: Dp = stub(), bottom: Dp = stub()): Modifier
external fun Modifier.padding(paddingValues: PaddingValues): Modifier
external fun Modifier.size(size: Dp): Modifier
external fun Modifier.width(width: Dp): Modifier
external fun Modifier.widthIn(min: Dp = stub(), max: Dp = stub()): Modifier
