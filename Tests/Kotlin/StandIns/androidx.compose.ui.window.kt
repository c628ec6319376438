// Compared with androidx's API file of 1.8.0-beta01.
package androidx.compose.ui.window

import androidx.compose.runtime.Composable
import tandem.standins.Omitted

class DialogProperties(vararg more: Omitted, usePlatformDefaultWidth: Boolean = true)
@Composable external fun Dialog(
    onDismissRequest: () -> Unit,
    properties: DialogProperties = DialogProperties(),
    content: @Composable () -> Unit,
)
