// Compared with Chaquopy's stubs of 1.16.0, which are generated from the binaries and give no dependable nullability.
package androidx.core.app

import android.content.Context

object ShareCompat {
    class IntentBuilder(launchingContext: Context) {
        external fun setType(mimeType: String?): IntentBuilder
        external fun setText(text: CharSequence?): IntentBuilder
        external fun startChooser()
    }
}
