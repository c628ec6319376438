package tandem.compose

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import tandem.runtime.LoadStatus

/** A line above some content, with a button if there is an [actionTitle]. Screen readers announce it. */
@Composable
fun Banner(text: String, actionTitle: String? = null, onAction: () -> Unit = {}) {
    Surface(Modifier.fillMaxWidth(), color = MaterialTheme.colorScheme.secondaryContainer) {
        Row(Modifier.padding(horizontal = 16.dp, vertical = 8.dp), verticalAlignment = Alignment.CenterVertically) {
            val announced = Modifier.weight(1f).semantics { liveRegion = LiveRegionMode.Polite }
            Text(text, announced, style = MaterialTheme.typography.bodyMedium)
            if (actionTitle != null) TextButton(onAction) { Text(actionTitle) }
        }
    }
}

/** What a screen says in place of its content, above any [actions]. */
@Composable
fun Notice(text: String, title: String = "", actions: @Composable () -> Unit = {}) {
    Column(Modifier.fillMaxWidth().padding(32.dp), Arrangement.spacedBy(12.dp), Alignment.CenterHorizontally) {
        if (title.isNotEmpty()) Text(title, textAlign = TextAlign.Center, style = MaterialTheme.typography.titleLarge)
        Text(text, color = MaterialTheme.colorScheme.onSurfaceVariant, textAlign = TextAlign.Center)
        actions()
    }
}

/** A progress bar while [status] is loading, and the reason once it has failed. */
@Composable
fun StatusLine(status: LoadStatus) {
    when (status) {
        LoadStatus.Idle -> Unit
        LoadStatus.Loading -> LinearProgressIndicator(Modifier.fillMaxWidth())
        is LoadStatus.Failed -> Banner(status.message)
    }
}
