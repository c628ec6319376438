package androidx.compose.ui.graphics

import android.graphics.Bitmap

interface Color
interface Shape
interface ImageBitmap
external fun Bitmap.asImageBitmap(): ImageBitmap
