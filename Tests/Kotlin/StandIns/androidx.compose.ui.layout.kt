package androidx.compose.ui.layout

import tandem.standins.stub

interface ContentScale {
    companion object {
        val Crop: ContentScale = stub()
        val FillWidth: ContentScale = stub()
    }
}
