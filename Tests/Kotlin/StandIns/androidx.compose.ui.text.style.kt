// Compared with androidx's API file of a beta of 1.7 or 1.8.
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
        val LineThrough: TextDecoration = stub()
    }
}
class TextOverflow private constructor() {
    companion object {
        val Ellipsis: TextOverflow = stub()
    }
}
class TextDirection private constructor() {
    companion object {
        val Ltr: TextDirection = stub()
        val Rtl: TextDirection = stub()
        val Content: TextDirection = stub()
    }
}
class BaselineShift private constructor() {
    companion object {
        val Superscript: BaselineShift = stub()
        val Subscript: BaselineShift = stub()
    }
}
