package tandem.contacts

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Star
import androidx.compose.material.icons.filled.StarBorder
import androidx.compose.material3.ListItem
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import tandem.compose.ActionIcon
import tandem.compose.LiveListView
import tandem.compose.Notice
import tandem.compose.PictureView
import tandem.compose.ScreenFrame
import tandem.compose.SearchField
import tandem.contacts.PeopleScreen.Intent

@Composable
internal fun PeopleView(screen: PeopleScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(screen, state.title) {
        SearchField(state.query, "Name, email or phone") { screen.send(Intent.Typed(it)) }
        LiveListView(state.list, { screen.send(Intent.List(it)) }, empty = { Notice(state.emptyText) }) { row ->
            ListItem(
                headlineContent = { Text(listOfNotNull(row.title, row.badge).joinToString(" ")) },
                modifier = Modifier.clickable { screen.send(Intent.Opened(row.id)) },
                supportingContent = { Text(row.subtitle, maxLines = 1, overflow = TextOverflow.Ellipsis) },
                leadingContent = { PictureView(row.picture, 48.dp, null, Modifier.size(48.dp).clip(CircleShape)) },
                trailingContent = { FavouriteButton(row.isStarred) { screen.send(Intent.ToggledFavourite(row.id)) } },
            )
        }
    }
}

@Composable
internal fun FavouriteButton(isFavourite: Boolean, onClick: () -> Unit) {
    val label = if (isFavourite) "Remove from favourites" else "Add to favourites"
    ActionIcon(if (isFavourite) Icons.Filled.Star else Icons.Filled.StarBorder, label, onClick)
}
