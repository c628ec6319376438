package tandem.compose

import android.view.KeyEvent
import android.view.View
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.platform.LocalView

/** Gives a screen keys on a hardware keyboard, while it is shown. A key that a text field has taken is left to it. */
@Composable
fun Shortcuts(vararg keys: Pair<Char, () -> Unit>) {
    val actions by rememberUpdatedState(keys.toMap())
    val view = LocalView.current
    DisposableEffect(view) {
        val listener = View.OnUnhandledKeyEventListener { _, event ->
            val isPlainPress = event.action == KeyEvent.ACTION_DOWN && !event.isCtrlPressed && !event.isMetaPressed
            val action = actions[event.unicodeChar.toChar()].takeIf { isPlainPress }
            action?.invoke()
            action != null
        }
        view.addOnUnhandledKeyEventListener(listener)
        onDispose { view.removeOnUnhandledKeyEventListener(listener) }
    }
}
