package tandem.headlines

import androidx.compose.foundation.Image
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.size
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Circle
import androidx.compose.material.icons.filled.Folder
import androidx.compose.material.icons.filled.Inbox
import androidx.compose.material.icons.filled.Newspaper
import androidx.compose.material.icons.filled.RssFeed
import androidx.compose.material.icons.filled.Star
import androidx.compose.material.icons.filled.Today
import androidx.compose.material3.Icon
import androidx.compose.material3.ListItem
import androidx.compose.material3.ListItemDefaults
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import tandem.compose.LocalScreenBeside
import tandem.compose.rememberPicture

private val tileColors = listOf(0x9B4448, 0x8F5314, 0x666A00, 0x1E7545, 0x00747C, 0x21679F, 0x61569E, 0x884880)

/** The icon, name, trouble and count of a list or a feed, and then its [button]. */
@Composable
internal fun PlaceRow(item: SidebarItem, modifier: Modifier, button: @Composable () -> Unit = {}) = ListItem(
    headlineContent = { Text(item.title, maxLines = 1, overflow = TextOverflow.Ellipsis) },
    modifier = modifier,
    supportingContent = item.problem?.let { { Text(it, color = MaterialTheme.colorScheme.error, maxLines = 2) } },
    leadingContent = { item.tile?.let { Tile(it) } ?: Icon(icon(item.icon), contentDescription = null) },
    trailingContent = {
        Row(verticalAlignment = Alignment.CenterVertically) {
            if (item.count > 0) Text("${item.count}", style = MaterialTheme.typography.labelLarge)
            button()
        }
    },
    colors = ListItemDefaults.colors(containerColor = rowColor(isOpen = sourceBeside() == item.source)),
)

@Composable
private fun sourceBeside() = (LocalScreenBeside.current as? TimelineScreen)?.state?.value?.source

@Composable
private fun Tile(tile: FeedTile) {
    val shape = Modifier.size(24.dp).clip(MaterialTheme.shapes.small)
    val image = rememberPicture(tile.picture, 24.dp)
    if (image != null) return Image(image, null, shape)
    val color = Color(0xFF000000 + tileColors[tile.colour.mod(tileColors.size)])
    Box(shape.background(color), Alignment.Center) {
        Text(tile.letter, color = Color(0xFFFFFFFF), style = MaterialTheme.typography.labelLarge)
    }
}

private fun icon(icon: SidebarItem.Icon) = when (icon) {
    SidebarItem.Icon.HEADLINES -> Icons.Filled.Newspaper
    SidebarItem.Icon.TODAY -> Icons.Filled.Today
    SidebarItem.Icon.UNREAD -> Icons.Filled.Circle
    SidebarItem.Icon.STARRED -> Icons.Filled.Star
    SidebarItem.Icon.ALL -> Icons.Filled.Inbox
    SidebarItem.Icon.FOLDER -> Icons.Filled.Folder
    SidebarItem.Icon.FEED -> Icons.Filled.RssFeed
}
