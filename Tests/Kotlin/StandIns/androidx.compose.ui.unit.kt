// Compared with androidx's API file of no stated version. `Dp.div` only with copies of its source. Not compared:
// `TextUnit`, `em`.
package androidx.compose.ui.unit

import tandem.standins.stub

interface Dp {
    operator fun div(other: Dp): Float
}
val Int.dp: Dp get() = stub()
interface TextUnit
val Double.em: TextUnit get() = stub()
interface Density {
    val density: Float
    val fontScale: Float
    fun Dp.roundToPx(): Int
}
external fun Density(density: Float, fontScale: Float = 1f): Density
