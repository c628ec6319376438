package androidx.compose.ui.text.style

import tandem.standins.stub

class TextAlign private constructor() {
    companion object {
        val Center: TextAlign = stub()
    }
}
class TextDecoration private constructor() {
    companion object {
        val Underline: TextDecoration = stub()
    }
}
class TextOverflow private constructor() {
    companion object {
        val Ellipsis: TextOverflow = stub()
    }
}
