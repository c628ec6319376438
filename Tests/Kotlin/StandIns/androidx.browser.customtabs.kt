// Compared with androidx's API file of 1.8.0-beta02.
package androidx.browser.customtabs

import android.content.Context
import android.net.Uri

class CustomTabsIntent private constructor() {
    class Builder {
        external fun build(): CustomTabsIntent
    }
    external fun launchUrl(context: Context, url: Uri)
}
