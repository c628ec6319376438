// Compared with androidx's API file of a beta of 1.7.
package androidx.compose.ui.layout

import tandem.standins.stub

interface ContentScale {
    companion object {
        val Crop: ContentScale = stub()
        val FillWidth: ContentScale = stub()
    }
}
