// Compared with androidx's API file of a beta of 1.7. Not compared: `SansSerif`, `Serif`.
package androidx.compose.ui.text.font

import tandem.standins.stub

sealed class FontFamily {
    companion object {
        val Monospace: GenericFontFamily = stub()
        val SansSerif: GenericFontFamily = stub()
        val Serif: GenericFontFamily = stub()
    }
}
class FontStyle private constructor() {
    companion object {
        val Italic: FontStyle = stub()
    }
}
class FontWeight private constructor() {
    companion object {
        val Bold: FontWeight = stub()
    }
}

class GenericFontFamily private constructor() : FontFamily()
