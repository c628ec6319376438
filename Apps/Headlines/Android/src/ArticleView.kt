package tandem.headlines

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.SkipNext
import androidx.compose.material.icons.filled.Star
import androidx.compose.material.icons.filled.StarBorder
import androidx.compose.material3.Button
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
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
import tandem.compose.StatusLine
import tandem.headlines.ArticleScreen.Intent

@Composable
internal fun ArticleView(screen: ArticleScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(screen, state.content?.source.orEmpty(), actions = { Actions(state, screen::send) }) {
        StatusLine(state.fullText)
        state.problem?.let { Notice(it) }
        val page = state.webViewURL
        if (page != null) {
            Banner("This is the publisher's page.", "Show summary") { screen.send(Intent.LeftWebView) }
            PublisherPage(page, state.textSize.toInt(), onFailure = { screen.send(Intent.LeftWebView) })
        } else {
            state.content?.let { StoredArticle(it, state, screen::send) }
        }
    }
}

@Composable
private fun Actions(state: ArticleScreen.State, send: (Intent) -> Unit) {
    val context = LocalContext.current
    val star = if (state.isStarred) Icons.Filled.Star else Icons.Filled.StarBorder
    ActionIcon(star, if (state.isStarred) "Remove star" else "Star") { send(Intent.ToggledStar) }
    ActionIcon(Icons.Filled.SkipNext, "Next unread") { send(Intent.TappedNextUnread) }
    OverflowMenu {
        entry(if (state.isRead) "Mark as unread" else "Mark as read") { send(Intent.ToggledRead) }
        if (state.offersFullText) entry("Save full text") { send(Intent.TappedFullText) }
        state.pageLink?.let { entry("Open in browser") { context.openLink(it) } }
        state.content?.url?.let { entry("Share") { ShareCompat.IntentBuilder(context).share(it) } }
        entry("Larger text") { send(Intent.TappedLargerText) }
        entry("Smaller text") { send(Intent.TappedSmallerText) }
    }
}

private fun ShareCompat.IntentBuilder.share(link: String) = setType("text/plain").setText(link).startChooser()

@Composable
private fun StoredArticle(content: ArticleContent, state: ArticleScreen.State, send: (Intent) -> Unit) {
    val reading = Reading(content, state, send)
    val device = LocalDensity.current
    val scaled = Density(device.density, device.fontScale * state.textSize / 100)
    CompositionLocalProvider(LocalDensity provides scaled) {
        LazyColumn(Modifier.fillMaxSize(), horizontalAlignment = Alignment.CenterHorizontally) {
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
    Text(content.title, Modifier.semantics { heading() }, style = MaterialTheme.typography.headlineMedium)
    Caption(listOfNotNull(content.author, relative(content.date)).joinToString(" · "))
    if (content.categories.isNotEmpty()) Caption(content.categories.joinToString())
}
