package tandem.headlines

import android.text.format.DateUtils
import androidx.compose.foundation.background
import androidx.compose.foundation.combinedClickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Circle
import androidx.compose.material.icons.filled.Done
import androidx.compose.material.icons.filled.Star
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.SwipeToDismissBox
import androidx.compose.material3.SwipeToDismissBoxValue
import androidx.compose.material3.Text
import androidx.compose.material3.rememberSwipeToDismissBoxState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.dp
import tandem.compose.LocalScreenBeside
import tandem.compose.PictureView
import tandem.runtime.ListRow
import java.time.Instant

/**
 * One article in a list. A swipe from the start marks it read or unread, one from the end stars it, and a long press
 * opens its menu.
 */
@Composable
internal fun ArticleRow(
    row: ListRow,
    onOpen: () -> Unit,
    onToggleStar: () -> Unit,
    onToggleRead: () -> Unit,
    isCompact: Boolean = false,
    moreEntries: MenuEntries.() -> Unit = {},
) {
    val isMenuOpen = remember { mutableStateOf(false) }
    val readLabel = if (row.isUnread) "Mark as read" else "Mark as unread"
    val starLabel = if (row.isStarred) "Remove star" else "Star"
    val swipe = rememberSwipeToDismissBoxState()
    // Acting once the row has settled, and not in `confirmValueChange`, is what makes it happen exactly once.
    LaunchedEffect(swipe.currentValue) {
        when (swipe.currentValue) {
            SwipeToDismissBoxValue.StartToEnd -> onToggleRead()
            SwipeToDismissBoxValue.EndToStart -> onToggleStar()
            SwipeToDismissBoxValue.Settled -> return@LaunchedEffect
        }
        swipe.snapTo(SwipeToDismissBoxValue.Settled)
    }
    SwipeToDismissBox(
        swipe,
        backgroundContent = {
            val isFromStart = swipe.dismissDirection == SwipeToDismissBoxValue.StartToEnd
            Box(
                Modifier.fillMaxSize().background(MaterialTheme.colorScheme.secondaryContainer).padding(24.dp),
                if (isFromStart) Alignment.CenterStart else Alignment.CenterEnd,
            ) { Icon(if (isFromStart) Icons.Filled.Done else Icons.Filled.Star, contentDescription = null) }
        },
    ) {
        val gestures = Modifier.combinedClickable(onLongClick = {
            isMenuOpen.value = true
        }, onClick = onOpen).semantics {
            stateDescription = if (row.isUnread) "Unread" else "Read"
            customActions = listOf(spoken(readLabel, onToggleRead), spoken(starLabel, onToggleStar))
        }
        val isOpen = (LocalScreenBeside.current as? ArticleScreen)?.state?.value?.id == row.id
        Surface(color = rowColor(isOpen)) {
            Summary(row, isCompact, gestures.padding(horizontal = 16.dp, vertical = if (isCompact) 6.dp else 12.dp))
            Menu(isMenuOpen) {
                entry(readLabel, onToggleRead)
                entry(starLabel, onToggleStar)
                moreEntries()
            }
        }
    }
}

@Composable
private fun Summary(row: ListRow, isCompact: Boolean, modifier: Modifier) = Row(modifier, Arrangement.spacedBy(16.dp)) {
    val colors = MaterialTheme.colorScheme
    Column(Modifier.weight(1f), Arrangement.spacedBy(4.dp)) {
        Row(horizontalArrangement = Arrangement.spacedBy(6.dp), verticalAlignment = Alignment.CenterVertically) {
            if (row.isUnread) Icon(Icons.Filled.Circle, null, Modifier.size(8.dp), colors.primary)
            if (row.isStarred) Icon(Icons.Filled.Star, "Starred", Modifier.size(14.dp), colors.primary)
            Caption(listOfNotNull(row.subtitle, row.time?.let(::relative), row.badge).joinToString(" · "))
        }
        val titleColor = if (row.isUnread) colors.onSurface else colors.onSurfaceVariant
        Text(
            row.title,
            color = titleColor,
            overflow = TextOverflow.Ellipsis,
            maxLines = if (isCompact) 1 else 3,
            style = MaterialTheme.typography.titleMedium,
        )
        val detail = buildAnnotatedString {
            for (run in row.detail) {
                withStyle(SpanStyle(fontWeight = FontWeight.Bold.takeIf { run.isHighlighted })) { append(run.text) }
            }
        }
        if (row.detail.isNotEmpty() && !isCompact) {
            Text(detail, overflow = TextOverflow.Ellipsis, maxLines = 2, style = MaterialTheme.typography.bodyMedium)
        }
    }
    if (row.picture != null && !isCompact) {
        PictureView(row.picture, 144.dp, null, Modifier.size(80.dp).clip(MaterialTheme.shapes.medium))
    }
}

/** A row whose screen is open in the next column stands out. */
@Composable
internal fun rowColor(isOpen: Boolean) =
    if (isOpen) MaterialTheme.colorScheme.secondaryContainer else MaterialTheme.colorScheme.surface

private fun spoken(label: String, action: () -> Unit) = CustomAccessibilityAction(label) {
    action()
    true
}

/** Such as "5 minutes ago", in the device's language. */
internal fun relative(time: Instant) = DateUtils.getRelativeTimeSpanString(time.toEpochMilli()).toString()
