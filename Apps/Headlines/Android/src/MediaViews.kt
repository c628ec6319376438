package tandem.headlines

import android.net.Uri
import android.widget.MediaController
import android.widget.VideoView
import androidx.compose.foundation.Image
import androidx.compose.foundation.clickable
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.PlayArrow
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.ContentScale
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.unit.dp
import androidx.compose.ui.viewinterop.AndroidView
import androidx.compose.ui.window.Dialog
import androidx.compose.ui.window.DialogProperties
import kotlinx.coroutines.delay
import tandem.android.openLink
import tandem.compose.rememberPicture
import tandem.runtime.Picture

/** A picture with its caption. It opens larger when it is chosen. */
@Composable
internal fun ImageBlock(block: Block.Image, reading: Reading) {
    val context = LocalContext.current
    val picture = reading.picture(block.url)
    var isEnlarged by remember { mutableStateOf(false) }
    Column(verticalArrangement = Arrangement.spacedBy(4.dp)) {
        val image = rememberPicture(picture, width = 400.dp)
        if (image != null) {
            val zooming = Modifier.fillMaxWidth().clickable { isEnlarged = true }
            Image(image, block.alt.ifEmpty { null }, zooming, contentScale = ContentScale.FillWidth)
        } else if (block.alt.isNotEmpty()) {
            Caption(block.alt)
        }
        if (block.caption.isNotEmpty()) SpansView(block.caption, MaterialTheme.typography.bodySmall, reading)
        reading.details(block.url)?.link?.let { ActionButton("Open the link") { context.openLink(it) } }
    }
    if (isEnlarged) EnlargedPicture(picture) { isEnlarged = false }
}

@Composable
private fun EnlargedPicture(picture: Picture, close: () -> Unit) {
    Dialog(close, DialogProperties(usePlatformDefaultWidth = false)) {
        val panning = Modifier.horizontalScroll(rememberScrollState()).verticalScroll(rememberScrollState())
        val large = panning.width(1000.dp).clickable(onClick = close)
        rememberPicture(picture, width = 1000.dp)?.let { Image(it, null, large, contentScale = ContentScale.FillWidth) }
    }
}

/** Plays a file in place, and opens an embedded page elsewhere. Nothing is fetched until it is chosen. */
@Composable
internal fun MediaBlock(block: Block.Media, reading: Reading) {
    val context = LocalContext.current
    val details = reading.details(block.url)
    var isPlaying by remember(block.url) { mutableStateOf(false) }
    if (isPlaying) return Player(block, reading)
    Column {
        val poster = rememberPicture(details?.poster?.let(reading::picture), width = 400.dp)
        if (poster != null) Image(poster, null, Modifier.fillMaxWidth(), contentScale = ContentScale.FillWidth)
        TextButton({ if (block.kind == MediaKind.EMBED) context.openLink(block.url) else isPlaying = true }) {
            Icon(Icons.Filled.PlayArrow, contentDescription = null)
            val name = block.title.ifEmpty { if (block.kind == MediaKind.AUDIO) "Listen" else "Watch" }
            Text(listOfNotNull(name, details?.length).joinToString(" · "))
        }
    }
}

@Composable
private fun Player(block: Block.Media, reading: Reading) {
    val context = LocalContext.current
    val report = { seconds: Long -> reading.send(ArticleScreen.Intent.Played(block.url, seconds)) }
    val player = remember {
        VideoView(context).apply {
            setMediaController(MediaController(context))
            setOnCompletionListener { report(0) }
            setVideoURI(Uri.parse(block.url))
            seekTo(1000 * (reading.state.playedSeconds?.get(block.url) ?: 0).toInt())
            start()
        }
    }
    val reportPlace = {
        if (player.currentPosition in 1..<player.duration - 1000) report(player.currentPosition / 1000L)
    }
    LaunchedEffect(player) {
        while (true) {
            delay(5000)
            reportPlace()
        }
    }
    val height = if (block.kind == MediaKind.AUDIO) 96.dp else 220.dp
    AndroidView({ player }, Modifier.fillMaxWidth().height(height), onRelease = { it.stopPlayback() })
}
