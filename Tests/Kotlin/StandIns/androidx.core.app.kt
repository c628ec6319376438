package androidx.core.app

import android.content.Context

object ShareCompat {
    class IntentBuilder(launchingContext: Context) {
        external fun setType(mimeType: String?): IntentBuilder
        external fun setText(text: CharSequence?): IntentBuilder
        external fun startChooser()
    }
}
