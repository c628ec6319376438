// Compared with androidx's API file of no stated version. Not compared: `Color(Long)`, and `ImageBitmap`'s size.
package androidx.compose.ui.graphics

import android.graphics.Bitmap

interface Color

external fun Color(color: Long): Color
interface Shape
interface ImageBitmap {
    val width: Int
    val height: Int
}
external fun Bitmap.asImageBitmap(): ImageBitmap
