package tandem.headlines

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import tandem.compose.ScreenFrame

@Composable
internal fun AboutView(screen: AboutScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(screen, "About", state.version, onClose = { screen.send(AboutScreen.Intent.Closed) }) {
        Column(Modifier.verticalScroll(rememberScrollState())) {
            SectionTitle("Privacy")
            for (paragraph in state.privacy) Prose(paragraph)
            SectionTitle("Licences")
            for (licence in state.licences) LicenceRow(licence)
        }
    }
}

@Composable
private fun LicenceRow(licence: Licence) {
    var isOpen by rememberSaveable { mutableStateOf(false) }
    InfoRow(licence.name, licence.parts) { ActionButton(if (isOpen) "Hide" else "Show") { isOpen = !isOpen } }
    if (isOpen) Prose(licence.text)
}

@Composable
private fun Prose(text: String) = Text(text, Modifier.padding(horizontal = 16.dp, vertical = 8.dp))
