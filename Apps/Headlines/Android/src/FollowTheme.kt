package tandem.headlines

import androidx.compose.runtime.Composable
import tandem.compose.PreferDarkTheme

@Composable
internal fun FollowTheme(theme: Theme) = PreferDarkTheme(if (theme == Theme.SYSTEM) null else theme == Theme.DARK)
