// Compared with androidx's API file and list of icons, of no stated version.
package androidx.compose.material.icons.automirrored.filled

import androidx.compose.material.icons.Icons
import androidx.compose.ui.graphics.vector.ImageVector
import tandem.standins.stub

val Icons.AutoMirrored.Filled.ArrowBack: ImageVector get() = stub()
