package tandem.headlines

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.ListItem
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp

/** A job's progress and a way to stop it, or how it went and a way to dismiss that. */
@Composable
internal fun JobRowView(job: JobRow, onClose: () -> Unit) = ListItem(
    headlineContent = { Text(job.title) },
    supportingContent = {
        Column {
            val width = Modifier.fillMaxWidth().padding(vertical = 8.dp)
            if (job.isRunning && job.total > 0) LinearProgressIndicator({ job.done.toFloat() / job.total }, width)
            if (job.isRunning && job.total == 0L) LinearProgressIndicator(width)
            for (failure in job.failures) Text(failure)
        }
    },
    trailingContent = { ActionButton(if (job.isRunning) "Stop" else "Dismiss", onClose) },
)
