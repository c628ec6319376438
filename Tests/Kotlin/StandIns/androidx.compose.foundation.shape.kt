package androidx.compose.foundation.shape

import androidx.compose.ui.graphics.Shape
import tandem.standins.stub

val CircleShape: Shape = stub()
