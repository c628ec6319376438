package tandem.headlines

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import tandem.compose.LiveListView
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.compose.SearchField
import tandem.headlines.SearchScreen.Intent

@Composable
internal fun SearchView(screen: SearchScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(screen, state.title) {
        val focus = remember { FocusRequester() }
        SearchField(state.text, "Search your library", Modifier.focusRequester(focus)) { screen.send(Intent.Typed(it)) }
        LaunchedEffect(screen) { if (state.text.isEmpty()) focus.requestFocus() }
        state.listTitle?.let { SwitchRow("Only in $it", state.isWithinList) { screen.send(Intent.ToggledWithinList) } }
        if (state.offersNewsSearch) ActionButton("Search NewsAPI instead") { screen.send(Intent.TappedNewsSearch) }
        LiveListView(state.list, { screen.send(Intent.List(it)) }, { Notice(state.empty.text, state.empty.title) }) {
            ArticleRow(
                it,
                onOpen = { screen.send(Intent.Opened(it.id)) },
                onToggleStar = { screen.send(Intent.ToggledStar(it.id)) },
                onToggleRead = { screen.send(Intent.ToggledRead(it.id)) },
            )
        }
    }
}
