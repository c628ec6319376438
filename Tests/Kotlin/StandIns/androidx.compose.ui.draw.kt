// Compared with androidx's API file of a beta of 1.7, and `Scale.kt`.
package androidx.compose.ui.draw

import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Shape

external fun Modifier.clip(shape: Shape): Modifier

external fun Modifier.scale(scale: Float): Modifier
