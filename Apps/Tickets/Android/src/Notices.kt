package tandem.tickets

import android.text.format.DateUtils
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.unit.dp
import java.time.Instant

/** Who wrote something and when, and how it stands if the server does not have it. */
@Composable
internal fun Byline(text: String, date: Instant, note: SyncNote?) {
    val colors = MaterialTheme.colorScheme
    val age = DateUtils.getRelativeTimeSpanString(date.toEpochMilli())
    Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
        Text("$text · $age", color = colors.onSurfaceVariant)
        if (note != null) Text(note.label, color = if (note.needsUser) colors.error else colors.primary)
    }
}

@Composable
internal fun ProblemText(text: String) = Text(text, color = MaterialTheme.colorScheme.error)
