// Compared with androidx's API file of 1.8.0-beta01.
package androidx.compose.ui.autofill

import tandem.standins.stub

sealed interface ContentType {
    companion object {
        val Username: ContentType = stub()
        val Password: ContentType = stub()
    }
}
