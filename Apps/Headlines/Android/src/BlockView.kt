package tandem.headlines

import androidx.compose.foundation.Image
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.rememberScrollState
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.PlayArrow
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.Icon
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.layout.ContentScale
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.LinkAnnotation
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.TextLinkStyles
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextDecoration
import androidx.compose.ui.text.withLink
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.dp
import tandem.android.openLink
import tandem.compose.rememberPicture
import tandem.runtime.Picture

/** Draws one block of a stored article natively, so that no publisher's markup is ever interpreted. */
@Composable
internal fun BlockView(block: Block, trustedHost: String?) {
    val type = MaterialTheme.typography
    val context = LocalContext.current
    when (block) {
        is Block.Heading -> {
            val style = if (block.level <= 2) type.titleLarge else type.titleMedium
            Text(styled(block.spans), Modifier.semantics { heading() }, style = style)
        }

        is Block.Paragraph -> Text(styled(block.spans), style = type.bodyLarge)

        is Block.List -> ListBlock(block, trustedHost)

        is Block.Quote -> Surface(Modifier.fillMaxWidth(), MaterialTheme.shapes.small, tonalElevation = 2.dp) {
            Blocks(block.blocks, trustedHost, Modifier.padding(16.dp))
        }

        is Block.Code -> Surface(Modifier.fillMaxWidth(), MaterialTheme.shapes.small, tonalElevation = 2.dp) {
            val sideways = Modifier.horizontalScroll(rememberScrollState()).padding(12.dp)
            Text(block.text, sideways, fontFamily = FontFamily.Monospace, style = type.bodyMedium)
        }

        is Block.Table -> TableBlock(block.rows)

        is Block.Image -> ImageBlock(block, trustedHost)

        is Block.Media -> TextButton({ context.openLink(block.url) }) {
            Icon(Icons.Filled.PlayArrow, contentDescription = null)
            Text(block.title.ifEmpty { if (block.kind == MediaKind.AUDIO) "Listen" else "Watch" })
        }

        Block.Rule -> HorizontalDivider()
    }
}

@Composable
private fun Blocks(blocks: List<Block>, trustedHost: String?, modifier: Modifier = Modifier) {
    Column(modifier, Arrangement.spacedBy(8.dp)) { for (block in blocks) BlockView(block, trustedHost) }
}

@Composable
private fun ListBlock(list: Block.List, trustedHost: String?) {
    Column(verticalArrangement = Arrangement.spacedBy(8.dp)) {
        list.items.forEachIndexed { index, item ->
            Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
                Text(if (list.isOrdered) "${list.start + index}." else "•", style = MaterialTheme.typography.bodyLarge)
                Blocks(item.blocks, trustedHost)
            }
        }
    }
}

@Composable
private fun TableBlock(rows: List<TableRow>) = Column(Modifier.horizontalScroll(rememberScrollState())) {
    for (row in rows) {
        val style = if (row.isHeader) MaterialTheme.typography.labelLarge else MaterialTheme.typography.bodyMedium
        Row { for (cell in row.cells) Text(styled(cell.spans), Modifier.width(140.dp).padding(6.dp), style = style) }
    }
}

@Composable
private fun ImageBlock(block: Block.Image, trustedHost: String?) {
    Column(verticalArrangement = Arrangement.spacedBy(4.dp)) {
        val image = rememberPicture(Picture(block.url, trustedHost), width = 400.dp)
        if (image != null) {
            Image(image, block.alt.ifEmpty { null }, Modifier.fillMaxWidth(), contentScale = ContentScale.FillWidth)
        } else if (block.alt.isNotEmpty()) {
            Caption(block.alt)
        }
        if (block.caption.isNotEmpty()) Text(styled(block.caption), style = MaterialTheme.typography.bodySmall)
    }
}

@Composable
private fun styled(spans: List<Span>): AnnotatedString {
    val links = TextLinkStyles(SpanStyle(MaterialTheme.colorScheme.primary, textDecoration = TextDecoration.Underline))
    return buildAnnotatedString {
        for (span in spans) {
            val style = SpanStyle(
                fontWeight = FontWeight.Bold.takeIf { span.isBold },
                fontStyle = FontStyle.Italic.takeIf { span.isItalic },
                fontFamily = FontFamily.Monospace.takeIf { span.isCode },
            )
            val link = span.link?.let { LinkAnnotation.Url(it, links) }
            withStyle(style) { if (link == null) append(span.text) else withLink(link) { append(span.text) } }
        }
    }
}
