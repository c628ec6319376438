// Compared with androidx's API file of a beta of 1.7, but `LocalView` with copies of its source.
package androidx.compose.ui.platform

import android.content.Context
import android.view.View
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.ui.unit.Density
import tandem.standins.stub

val LocalContext: ProvidableCompositionLocal<Context> = stub()
val LocalDensity: ProvidableCompositionLocal<Density> = stub()
val LocalView: ProvidableCompositionLocal<View> = stub()
