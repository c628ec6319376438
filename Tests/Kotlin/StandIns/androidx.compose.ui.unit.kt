package androidx.compose.ui.unit

import tandem.standins.stub

interface Dp
val Int.dp: Dp get() = stub()
interface TextUnit
val Double.em: TextUnit get() = stub()
interface Density {
    val density: Float
    val fontScale: Float
    fun Dp.roundToPx(): Int
}
external fun Density(density: Float, fontScale: Float = 1f): Density
