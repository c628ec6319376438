// Compared with androidx's API file of a beta of 1.7.
package androidx.compose.ui.viewinterop

import android.content.Context
import android.view.View
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import tandem.standins.Omitted

@Composable external fun <T : View> AndroidView(
    factory: (Context) -> T,
    modifier: Modifier = Modifier,
    vararg more: Omitted,
    onRelease: (T) -> Unit = {},
    update: (T) -> Unit = {},
)
