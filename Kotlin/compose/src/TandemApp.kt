package tandem.compose

import android.os.Build
import androidx.activity.ComponentActivity
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Circle
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.dynamicDarkColorScheme
import androidx.compose.material3.dynamicLightColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.MutableState
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.platform.LocalContext
import tandem.android.Bitmaps
import tandem.android.retainNavigation
import tandem.runtime.AnyStore
import tandem.runtime.Engine

/**
 * Fills this activity with an engine's screens: theme, tabs, Back, saved state and pictures. Call it in `onCreate`.
 *
 * @param tabIcon The icon for a tab's symbol, if the app has several tabs.
 * @param columns How many screens of a stack stand side by side, where the window is wide enough.
 * @param view Draws one screen, with a `when` over the app's sealed type.
 */
fun <S : AnyStore> ComponentActivity.setTandemContent(
    engine: Engine<S, *>,
    tabIcon: (symbol: String) -> ImageVector = { Icons.Filled.Circle },
    columns: Int = 1,
    view: @Composable (S) -> Unit,
) {
    val navigation = retainNavigation(engine)
    val bitmaps = Bitmaps(engine)
    enableEdgeToEdge()
    setContent {
        val prefersDark = rememberSaveable { mutableStateOf<Boolean?>(null) }
        MaterialTheme(colorScheme = deviceColors(prefersDark.value ?: isSystemInDarkTheme())) {
            CompositionLocalProvider(LocalPrefersDark provides prefersDark) {
                CompositionLocalProvider(LocalBitmaps provides bitmaps) {
                    NavigationView(navigation, columns.coerceAtLeast(1), tabIcon, view)
                }
            }
        }
    }
}

/** The same in one column. */
fun <S : AnyStore> ComponentActivity.setTandemContent(
    engine: Engine<S, *>,
    tabIcon: (symbol: String) -> ImageVector,
    view: @Composable (S) -> Unit,
) = setTandemContent(engine, tabIcon, columns = 1, view)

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
