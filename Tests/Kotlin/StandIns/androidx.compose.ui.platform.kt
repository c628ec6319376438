package androidx.compose.ui.platform

import android.content.Context
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.unit.Density
import tandem.standins.stub

val LocalContext: ProvidableCompositionLocal<Context> = stub()
val LocalDensity: ProvidableCompositionLocal<Density> = stub()
val LocalClipboardManager: ProvidableCompositionLocal<ClipboardManager> = stub()

interface ClipboardManager {
    fun setText(annotatedString: AnnotatedString)
}
