package tandem.headlines

import androidx.compose.foundation.clickable
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import tandem.compose.ScreenFrame
import tandem.compose.SearchField
import tandem.headlines.GoToScreen.Intent

@Composable
internal fun GoToView(screen: GoToScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(screen, "Go to", actions = { ActionButton("Go") { screen.send(Intent.Submitted) } }) {
        val focus = remember { FocusRequester() }
        SearchField(state.text, "Name of a feed or folder", Modifier.focusRequester(focus)) {
            screen.send(Intent.Typed(it))
        }
        LaunchedEffect(screen) { focus.requestFocus() }
        LazyColumn {
            items(state.matches) { PlaceRow(it, Modifier.clickable { screen.send(Intent.Selected(it.source)) }) }
        }
    }
}
