package tandem.headlines

import androidx.compose.foundation.clickable
import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.rememberScrollState
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.unit.dp
import tandem.runtime.Picture

/** What the blocks of one article need of its screen. */
internal class Reading(
    private val content: ArticleContent,
    val state: ArticleScreen.State,
    val send: (ArticleScreen.Intent) -> Unit,
) {
    fun picture(address: String) = Picture(address, content.trustedHost, content.url)

    fun details(address: String) = content.document.files?.get(address)
}

/** Draws one block of a stored article natively, so that no publisher's markup is ever interpreted. */
@Composable
internal fun BlockView(block: Block, reading: Reading) {
    val type = MaterialTheme.typography
    when (block) {
        is Block.Heading -> {
            val style = if (block.level <= 2) type.titleLarge else type.titleMedium
            SpansView(block.spans, style, reading, Modifier.fillMaxWidth().semantics { heading() })
        }

        is Block.Paragraph -> SpansView(block.spans, type.bodyLarge, reading)

        is Block.List -> if (block.items[0].fold == null) ListBlock(block, reading) else Folded(block.items[0], reading)

        is Block.Quote -> Surface(Modifier.fillMaxWidth(), MaterialTheme.shapes.small, tonalElevation = 2.dp) {
            Blocks(block.blocks, reading, Modifier.padding(16.dp))
        }

        is Block.Code -> Surface(Modifier.fillMaxWidth(), MaterialTheme.shapes.small, tonalElevation = 2.dp) {
            val sideways = Modifier.horizontalScroll(rememberScrollState()).padding(12.dp)
            Text(block.text, sideways, fontFamily = FontFamily.Monospace, style = type.bodyMedium)
        }

        is Block.Table -> TableBlock(block.rows, reading)

        is Block.Image -> ImageBlock(block, reading)

        is Block.Media -> MediaBlock(block, reading)

        Block.Rule -> HorizontalDivider()
    }
}

@Composable
private fun Blocks(blocks: List<Block>, reading: Reading, modifier: Modifier = Modifier) {
    Column(modifier, Arrangement.spacedBy(8.dp)) { for (block in blocks) BlockView(block, reading) }
}

@Composable
private fun ListBlock(list: Block.List, reading: Reading) {
    Column(verticalArrangement = Arrangement.spacedBy(8.dp)) {
        list.items.forEachIndexed { index, item ->
            Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
                val marker = item.marker ?: if (list.isOrdered) "${list.start + index}." else "•"
                Text(marker, style = MaterialTheme.typography.bodyLarge)
                Blocks(item.blocks, reading)
            }
        }
    }
}

@Composable
private fun Folded(item: ListItem, reading: Reading) {
    var isOpen by rememberSaveable { mutableStateOf(item.fold == Fold.OPEN) }
    val state = if (isOpen) "Open" else "Folded"
    val folding = Modifier.clickable { isOpen = !isOpen }.semantics { stateDescription = state }
    Row(folding, Arrangement.spacedBy(8.dp)) {
        Text(if (isOpen) "▾" else "▸", style = MaterialTheme.typography.bodyLarge)
        Blocks(if (isOpen) item.blocks else item.blocks.take(1), reading)
    }
}

@Composable
private fun TableBlock(rows: List<TableRow>, reading: Reading) {
    val type = MaterialTheme.typography
    Column(Modifier.horizontalScroll(rememberScrollState())) {
        for (row in rows) {
            Row {
                for (cell in row.cells) {
                    val style = if (row.isHeader || cell.role == CellRole.HEADER) type.labelLarge else type.bodyMedium
                    SpansView(cell.spans, style, reading, Modifier.width(140.dp).padding(6.dp))
                }
            }
        }
    }
}
