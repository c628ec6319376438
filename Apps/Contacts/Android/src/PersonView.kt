package tandem.contacts

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.ListItem
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.unit.dp
import tandem.android.openLink
import tandem.compose.Notice
import tandem.compose.PictureView
import tandem.compose.ScreenFrame
import tandem.contacts.PersonScreen.Intent

@Composable
internal fun PersonView(screen: PersonScreen) {
    val state by screen.state.collectAsState()
    val isFound = state.isLoaded && state.missingText == null
    ScreenFrame(
        screen,
        title = "",
        actions = { if (isFound) FavouriteButton(state.isFavourite) { screen.send(Intent.ToggledFavourite) } },
    ) {
        state.missingText?.let { Notice(it) }
        if (isFound) Details(state)
    }
}

@Composable
private fun Details(person: PersonScreen.State) {
    val context = LocalContext.current
    Column(Modifier.verticalScroll(rememberScrollState()), horizontalAlignment = Alignment.CenterHorizontally) {
        PictureView(person.picture, 160.dp, description = null, Modifier.size(160.dp).clip(CircleShape))
        val name = listOfNotNull(person.name, person.flag).joinToString(" ")
        Text(name, Modifier.padding(16.dp), style = MaterialTheme.typography.headlineMedium)
        for ((label, value, link) in person.fields) {
            ListItem(
                headlineContent = { Text(value) },
                modifier = if (link == null) Modifier else Modifier.clickable { context.openLink(link) },
                supportingContent = { Text(label) },
            )
        }
    }
}
