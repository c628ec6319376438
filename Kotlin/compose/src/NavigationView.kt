package tandem.compose

import androidx.activity.compose.PredictiveBackHandler
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.consumeWindowInsets
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.material3.Icon
import androidx.compose.material3.NavigationBar
import androidx.compose.material3.NavigationBarItem
import androidx.compose.material3.Scaffold
import androidx.compose.material3.Text
import androidx.compose.material3.VerticalDivider
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.SaveableStateHolder
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.scale
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.unit.dp
import tandem.runtime.AnyStore
import tandem.runtime.Entry
import tandem.runtime.Navigation
import tandem.runtime.Presentation
import tandem.runtime.Stacks

/** How the screen being drawn is left: [close] is null at the root of a tab. */
internal class Exit(val isModal: Boolean, val close: (() -> Unit)?)

internal val LocalExit = compositionLocalOf { Exit(isModal = false, close = null) }

/** The screen in the next column, if there is one, so that a list can show which of its rows is open. */
val LocalScreenBeside = compositionLocalOf<AnyStore?> { null }

private val columnWidth = 320.dp

/** The tabs, and the selected one's screens in as many columns as fit, up to [mostColumns]. */
@Composable
internal fun <S : AnyStore> NavigationView(
    navigation: Navigation<S, *>,
    mostColumns: Int,
    tabIcon: (String) -> ImageVector,
    view: @Composable (S) -> Unit,
) {
    val stacks by navigation.stacks.collectAsState()
    val top = stacks.entries.lastOrNull() ?: return
    val roots = stacks.tabs.map { it.entries.first().id }
    val opening = rememberSaveable { top.id }
    val viewStates = rememberViewStates(stacks.tabs.flatMap { tab -> tab.entries.map { it.id } })
    val backProgress = rememberBackGesture(isEnabled = !stacks.backLeavesApp(opening)) {
        if (top.id in roots) navigation.selectTab(0) else navigation.close(top.id)
    }
    val pane: @Composable (Entry<S>) -> Unit = { entry ->
        DisposableEffect(entry.screen) {
            val attachment = entry.screen.attach()
            onDispose { attachment.close() }
        }
        val close = { navigation.close(entry.id) }.takeIf { entry.id !in roots }
        CompositionLocalProvider(LocalExit provides Exit(entry.presentation == Presentation.MODAL, close)) {
            viewStates.SaveableStateProvider(entry.id) { view(entry.screen) }
        }
        DialogView(entry.screen)
    }
    val isInDialog = stacks.entries.any { it.presentation == Presentation.MODAL }
    Scaffold(
        bottomBar = { if (roots.size > 1 && !isInDialog) TabBar(stacks, tabIcon, navigation::selectTab) },
        contentWindowInsets = WindowInsets(0, 0, 0, 0),
    ) { padding ->
        BoxWithConstraints(Modifier.padding(padding).consumeWindowInsets(padding)) {
            val count = (maxWidth / columnWidth).toInt().coerceIn(1, mostColumns)
            if (count == 1 || isInDialog) {
                TopScreen(stacks.entries, backProgress, pane)
            } else {
                Columns(stacks.columns(count), count, pane)
            }
        }
    }
}

/** How far the user has dragged Back, from 0 to 1, or null while they are not. */
@Composable
private fun rememberBackGesture(isEnabled: Boolean, onBack: () -> Unit): Float? {
    var progress by remember { mutableStateOf<Float?>(null) }
    PredictiveBackHandler(isEnabled) { events ->
        try {
            events.collect { progress = it.progress }
            onBack()
        } finally {
            progress = null
        }
    }
    return progress
}

/** The screen on top, which shrinks while Back is dragged and shows the one behind. */
@Composable
private fun <S> TopScreen(entries: List<Entry<S>>, backProgress: Float?, pane: @Composable (Entry<S>) -> Unit) {
    for (entry in entries.takeLast(if (backProgress == null) 1 else 2)) {
        // The key keeps the screen behind as it is when it comes to be on top.
        key(entry.id) {
            val scale = if (entry.id == entries.last().id) 1 - 0.15f * (backProgress ?: 0f) else 1f
            Box(Modifier.scale(scale)) { pane(entry) }
        }
    }
}

@Composable
private fun <S : AnyStore> Columns(entries: List<Entry<S>>, count: Int, pane: @Composable (Entry<S>) -> Unit) = Row {
    for ((index, entry) in entries.withIndex()) {
        key(entry.id) {
            val isLast = index == count - 1
            CompositionLocalProvider(LocalScreenBeside provides entries.getOrNull(index + 1)?.screen) {
                Box(if (isLast) Modifier.weight(1f) else Modifier.width(columnWidth)) { pane(entry) }
            }
            if (!isLast) VerticalDivider()
        }
    }
}

/** Keeps the scroll positions and half-typed text of covered screens, until they close. */
@Composable
private fun rememberViewStates(open: List<Long>): SaveableStateHolder {
    val holder = rememberSaveableStateHolder()
    val known = remember { HashSet<Long>() }
    LaunchedEffect(open) {
        for (closed in known - open.toSet()) holder.removeState(closed)
        known.clear()
        known.addAll(open)
    }
    return holder
}

@Composable
private fun TabBar(stacks: Stacks<*>, icon: (String) -> ImageVector, select: (Int) -> Unit) = NavigationBar {
    stacks.tabs.forEachIndexed { index, tab ->
        NavigationBarItem(
            selected = index == stacks.selectedTab,
            onClick = { select(index) },
            icon = { Icon(icon(tab.symbol), contentDescription = null) },
            label = { Text(tab.title) },
        )
    }
}
