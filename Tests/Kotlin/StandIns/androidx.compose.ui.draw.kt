package androidx.compose.ui.draw

import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Shape

external fun Modifier.clip(shape: Shape): Modifier
