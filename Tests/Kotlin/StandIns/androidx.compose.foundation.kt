// Compared with androidx's API file of a beta of 1.7 or 1.8.
package androidx.compose.foundation

import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.layout.ContentScale
import tandem.standins.Omitted
import tandem.standins.stub

interface ScrollState
@Composable external fun rememberScrollState(): ScrollState
@Composable external fun isSystemInDarkTheme(): Boolean
@Composable external fun Image(
    bitmap: ImageBitmap,
    contentDescription: String?,
    modifier: Modifier = Modifier,
    vararg more: Omitted,
    contentScale: ContentScale = stub(),
)
external fun Modifier.background(color: Color): Modifier
external fun Modifier.clickable(vararg more: Omitted, onClick: () -> Unit): Modifier
external fun Modifier.horizontalScroll(state: ScrollState): Modifier
external fun Modifier.verticalScroll(state: ScrollState): Modifier

external fun Modifier.combinedClickable(
    vararg more: Omitted,
    onLongClick: (() -> Unit)? = null,
    onClick: () -> Unit,
): Modifier
