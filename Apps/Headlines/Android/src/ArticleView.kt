package tandem.headlines

import android.content.ClipData
import android.content.ClipboardManager
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Star
import androidx.compose.material.icons.filled.StarBorder
import androidx.compose.material3.Button
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.dp
import androidx.core.app.ShareCompat
import tandem.android.openLink
import tandem.compose.ActionIcon
import tandem.compose.Banner
import tandem.compose.Notice
import tandem.compose.ScreenFrame
import tandem.compose.Shortcuts
import tandem.compose.StatusLine
import tandem.headlines.ArticleScreen.Intent

@Composable
internal fun ArticleView(screen: ArticleScreen) {
    val state by screen.state.collectAsState()
    if (state.content != null) FollowTheme(state.theme)
    Keys(state, screen::send)
    ScreenFrame(screen, state.content?.source.orEmpty(), actions = { Actions(state, screen::send) }) {
        StatusLine(state.fullText)
        state.problem?.let { Notice(it) }
        val page = state.webViewURL
        if (page != null) Banner("This is the publisher's page.", "Show summary") { screen.send(Intent.LeftWebView) }
        Box(Modifier.weight(1f)) {
            if (page != null) {
                PublisherPage(
                    page,
                    state.textSize.toInt(),
                    onLoad = { screen.send(Intent.LoadedWebView) },
                    onFailure = { screen.send(Intent.LeftWebView) },
                )
            } else {
                state.content?.let { StoredArticle(it, state, screen::send) }
            }
        }
        Row(Modifier.fillMaxWidth()) {
            TextButton({ screen.send(Intent.TappedPrevious) }, Modifier.weight(1f)) { Text("Previous") }
            TextButton({ screen.send(Intent.TappedNext) }, Modifier.weight(1f)) { Text("Next") }
            TextButton({ screen.send(Intent.TappedNextUnread) }, Modifier.weight(1f)) { Text("Next unread") }
        }
    }
}

@Composable
private fun Keys(state: ArticleScreen.State, send: (Intent) -> Unit) {
    val context = LocalContext.current
    Shortcuts(
        'j' to { send(Intent.TappedNext) },
        'k' to { send(Intent.TappedPrevious) },
        'n' to { send(Intent.TappedNextUnread) },
        's' to { send(Intent.ToggledStar) },
        'm' to { send(Intent.ToggledRead) },
        'f' to { send(Intent.TappedFullText) },
        'o' to { state.pageLink?.let(context::openLink) },
        '+' to { send(Intent.TappedLargerText) },
        '-' to { send(Intent.TappedSmallerText) },
    )
}

@Composable
private fun Actions(state: ArticleScreen.State, send: (Intent) -> Unit) {
    val context = LocalContext.current
    val clipboard = context.getSystemService(ClipboardManager::class.java)
    var isChoosingLook by rememberSaveable { mutableStateOf(false) }
    var isMuting by rememberSaveable { mutableStateOf(false) }
    val star = if (state.isStarred) Icons.Filled.Star else Icons.Filled.StarBorder
    ActionIcon(star, if (state.isStarred) "Remove star" else "Star") { send(Intent.ToggledStar) }
    OverflowMenu {
        entry(if (state.isRead) "Mark as unread" else "Mark as read") { send(Intent.ToggledRead) }
        state.pageLink?.let { link ->
            entry("Fetch the full text") { send(Intent.TappedFullText) }
            entry("Open in browser") { context.openLink(link) }
        }
        state.content?.url?.let { link ->
            entry("Share") { ShareCompat.IntentBuilder(context).share(link) }
            entry("Copy link") { clipboard.setPrimaryClip(ClipData.newPlainText("Link", link)) }
        }
        entry("Theme and font") { isChoosingLook = true }
        entry("Mute") { isMuting = true }
    }
    if (isChoosingLook) LookDialog(state, send) { isChoosingLook = false }
    if (isMuting) state.content?.let { MuteDialog(it, send) { isMuting = false } }
}

private fun ShareCompat.IntentBuilder.share(link: String) = setType("text/plain").setText(link).startChooser()

@Composable
private fun StoredArticle(content: ArticleContent, state: ArticleScreen.State, send: (Intent) -> Unit) {
    val reading = Reading(content, state, send)
    val device = LocalDensity.current
    val scaled = Density(device.density, device.fontScale * state.textSize / 100)
    // The heading is the item before the first block.
    val position = rememberLazyListState(if (state.place > 0) state.place.toInt() + 1 else 0)
    LaunchedEffect(position) {
        snapshotFlow { if (position.canScrollForward) position.firstVisibleItemIndex - 1 else 0 }
            .collect { send(Intent.Reached(it.coerceAtLeast(0).toLong())) }
    }
    CompositionLocalProvider(LocalDensity provides scaled) {
        LazyColumn(Modifier.fillMaxSize(), position, horizontalAlignment = Alignment.CenterHorizontally) {
            val measure = Modifier.widthIn(max = 680.dp).fillMaxWidth().padding(horizontal = 20.dp, vertical = 8.dp)
            item { Heading(content, measure) }
            // A selection that spans the items of a lazy list is undefined, so each block has its own.
            items(content.document.blocks) { SelectionContainer(measure) { BlockView(it, reading) } }
            if (state.offersFullText) item { Button({ send(Intent.TappedFullText) }) { Text("Get the full text") } }
        }
    }
}

@Composable
private fun Heading(content: ArticleContent, modifier: Modifier) = Column(modifier, Arrangement.spacedBy(8.dp)) {
    if (!content.isUntitled) {
        Text(content.title, Modifier.semantics { heading() }, style = MaterialTheme.typography.headlineMedium)
    }
    Caption(listOfNotNull(content.author, relative(content.date)).joinToString(" · "))
    if (content.categories.isNotEmpty()) Caption(content.categories.joinToString())
}
