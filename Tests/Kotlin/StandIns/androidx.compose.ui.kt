// Compared with androidx's API file of a beta of 1.7 or 1.8.
package androidx.compose.ui

import tandem.standins.stub

interface Modifier {
    companion object : Modifier
}
interface Alignment {
    interface Horizontal
    interface Vertical
    companion object {
        val Center: Alignment = stub()
        val CenterStart: Alignment = stub()
        val CenterEnd: Alignment = stub()
        val CenterHorizontally: Horizontal = stub()
        val CenterVertically: Vertical = stub()
    }
}
