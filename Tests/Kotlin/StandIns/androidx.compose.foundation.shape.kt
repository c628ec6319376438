// Compared with androidx's API file of a beta of 1.7.
package androidx.compose.foundation.shape

import androidx.compose.ui.graphics.Shape
import tandem.standins.stub

abstract class CornerBasedShape : Shape

class RoundedCornerShape private constructor() : CornerBasedShape()

val CircleShape: RoundedCornerShape = stub()
