package tandem.compose

import android.os.Build
import androidx.activity.ComponentActivity
import androidx.activity.compose.BackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.animation.Crossfade
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.consumeWindowInsets
import androidx.compose.foundation.layout.padding
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Circle
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.NavigationBar
import androidx.compose.material3.NavigationBarItem
import androidx.compose.material3.Scaffold
import androidx.compose.material3.Text
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.dynamicDarkColorScheme
import androidx.compose.material3.dynamicLightColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.MutableState
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.SaveableStateHolder
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.platform.LocalContext
import tandem.android.Bitmaps
import tandem.android.retainNavigation
import tandem.runtime.AnyStore
import tandem.runtime.Engine
import tandem.runtime.Navigation
import tandem.runtime.Presentation
import tandem.runtime.Stacks

/** How the screen being drawn is left: [close] is null at the root of a tab. */
internal class Exit(val isModal: Boolean, val close: (() -> Unit)?)

internal val LocalExit = compositionLocalOf { Exit(isModal = false, close = null) }

/**
 * Fills this activity with an engine's screens: theme, tabs, Back, saved state and pictures. Call it in `onCreate`.
 *
 * @param tabIcon The icon for a tab's symbol, if the app has several tabs.
 * @param view Draws one screen, with a `when` over the app's sealed type.
 */
fun <S : AnyStore> ComponentActivity.setTandemContent(
    engine: Engine<S, *>,
    tabIcon: (symbol: String) -> ImageVector = { Icons.Filled.Circle },
    view: @Composable (S) -> Unit,
) {
    val navigation = retainNavigation(engine)
    val bitmaps = Bitmaps(engine)
    enableEdgeToEdge()
    setContent {
        val prefersDark = rememberSaveable { mutableStateOf<Boolean?>(null) }
        MaterialTheme(colorScheme = deviceColors(prefersDark.value ?: isSystemInDarkTheme())) {
            CompositionLocalProvider(LocalPrefersDark provides prefersDark) {
                CompositionLocalProvider(LocalBitmaps provides bitmaps) { NavigationView(navigation, tabIcon, view) }
            }
        }
    }
}

private val LocalPrefersDark = compositionLocalOf<MutableState<Boolean?>?> { null }

/** Makes the whole activity dark or light from now on, or with null as the device is. */
@Composable
fun PreferDarkTheme(isDark: Boolean?) {
    val prefersDark = LocalPrefersDark.current
    LaunchedEffect(isDark) { prefersDark?.value = isDark }
}

@Composable
private fun deviceColors(isDark: Boolean): ColorScheme {
    val context = LocalContext.current
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.S) return if (isDark) darkColorScheme() else lightColorScheme()
    return if (isDark) dynamicDarkColorScheme(context) else dynamicLightColorScheme(context)
}

@Composable
private fun <S : AnyStore> NavigationView(
    navigation: Navigation<S, *>,
    tabIcon: (String) -> ImageVector,
    view: @Composable (S) -> Unit,
) {
    val stacks by navigation.stacks.collectAsState()
    val top = stacks.entries.lastOrNull() ?: return
    val roots = stacks.tabs.map { it.entries.first().id }
    val viewStates = rememberViewStates(stacks.tabs.flatMap { tab -> tab.entries.map { it.id } })
    BackHandler(enabled = top.id != roots.first()) {
        if (top.id in roots) navigation.selectTab(0) else navigation.close(top.id)
    }
    Scaffold(
        bottomBar = {
            val isInDialog = stacks.entries.any { it.presentation == Presentation.MODAL }
            if (roots.size > 1 && !isInDialog) TabBar(stacks, tabIcon, navigation::selectTab)
        },
        contentWindowInsets = WindowInsets(0, 0, 0, 0),
    ) { padding ->
        Crossfade(top, Modifier.padding(padding).consumeWindowInsets(padding)) { entry ->
            DisposableEffect(entry.screen) {
                val attachment = entry.screen.attach()
                onDispose { attachment.close() }
            }
            val close = { navigation.close(entry.id) }.takeIf { entry.id !in roots }
            CompositionLocalProvider(LocalExit provides Exit(entry.presentation == Presentation.MODAL, close)) {
                viewStates.SaveableStateProvider(entry.id) { view(entry.screen) }
            }
        }
    }
    DialogView(top.screen)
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
