package tandem.compose

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.consumeWindowInsets
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.padding
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.automirrored.filled.ArrowBack
import androidx.compose.material.icons.filled.Close
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.Icon
import androidx.compose.material3.IconButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Scaffold
import androidx.compose.material3.SnackbarDuration
import androidx.compose.material3.SnackbarHost
import androidx.compose.material3.SnackbarHostState
import androidx.compose.material3.SnackbarResult
import androidx.compose.material3.Text
import androidx.compose.material3.TopAppBar
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.text.style.TextOverflow
import tandem.runtime.AnyStore

/**
 * The frame of one screen: an app bar with the way out, and a snackbar for the Store's messages.
 *
 * A modal screen is a full-screen dialog, with a cross in place of the arrow.
 *
 * @param onClose Replaces plain Back, for a screen that has an Intent for leaving.
 */
@OptIn(ExperimentalMaterial3Api::class)
@Composable
fun ScreenFrame(
    store: AnyStore,
    title: String,
    subtitle: String = "",
    onClose: (() -> Unit)? = null,
    actions: @Composable RowScope.() -> Unit = {},
    floatingAction: @Composable () -> Unit = {},
    content: @Composable ColumnScope.() -> Unit,
) {
    val snackbar = remember { SnackbarHostState() }
    LaunchedEffect(store) {
        store.messages.collect { message ->
            val result = snackbar.showSnackbar(message.text, message.actionTitle, duration = SnackbarDuration.Long)
            if (result == SnackbarResult.ActionPerformed) message.performAction()
        }
    }
    val exit = LocalExit.current
    val close = onClose ?: exit.close
    Scaffold(
        topBar = {
            TopAppBar(
                title = { Titles(title, subtitle) },
                navigationIcon = {
                    if (close != null && exit.isModal) ActionIcon(Icons.Filled.Close, "Close", close)
                    if (close != null && !exit.isModal) ActionIcon(Icons.AutoMirrored.Filled.ArrowBack, "Back", close)
                },
                actions = actions,
            )
        },
        snackbarHost = { SnackbarHost(snackbar, Modifier.imePadding()) },
        floatingActionButton = floatingAction,
    ) { padding ->
        Column(Modifier.fillMaxSize().padding(padding).consumeWindowInsets(padding).imePadding(), content = content)
    }
}

/** A button that is an icon. [label] is what a screen reader says. */
@Composable
fun ActionIcon(icon: ImageVector, label: String, onClick: () -> Unit) = IconButton(onClick) { Icon(icon, label) }

@Composable
private fun Titles(title: String, subtitle: String) = Column {
    Text(title, maxLines = 1, overflow = TextOverflow.Ellipsis)
    if (subtitle.isNotEmpty()) Text(subtitle, maxLines = 1, style = MaterialTheme.typography.bodySmall)
}
