package tandem.kittens

import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.unit.dp
import tandem.compose.LiveListView
import tandem.compose.Notice
import tandem.compose.PictureView
import tandem.compose.ScreenFrame
import tandem.compose.setTandemContent

/** Kittens in Compose. */
class KittensActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        setTandemContent((application as KittensApplication).engine) { screen ->
            when (screen) {
                is KittensScreen -> KittensView(screen)
            }
        }
    }
}

@Composable
private fun KittensView(screen: KittensScreen) {
    val state by screen.state.collectAsState()
    ScreenFrame(screen, state.title) {
        LiveListView(state.list, { screen.send(KittensScreen.Intent.List(it)) }, { Notice(state.emptyText) }) { row ->
            Column(Modifier.padding(16.dp), Arrangement.spacedBy(4.dp)) {
                val frame = Modifier.fillMaxWidth().height(260.dp).clip(MaterialTheme.shapes.large)
                PictureView(row.picture, width = 400.dp, description = null, frame)
                Text(row.title, style = MaterialTheme.typography.titleMedium)
                if (row.subtitle.isNotEmpty()) Text(row.subtitle, style = MaterialTheme.typography.bodyMedium)
            }
        }
    }
}
