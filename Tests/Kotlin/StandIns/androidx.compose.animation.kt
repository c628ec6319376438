package androidx.compose.animation

import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import tandem.standins.Omitted

@Composable external fun <T> Crossfade(
    targetState: T,
    modifier: Modifier = Modifier,
    vararg more: Omitted,
    content: @Composable (T) -> Unit,
)
