// Compared with Chaquopy's stubs of 1.10.1, and androidx's API file of 1.9.0-beta01.
package androidx.activity

import android.app.Activity
import android.content.Intent
import androidx.core.util.Consumer
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.LifecycleOwner
import androidx.lifecycle.ViewModelStoreOwner
import androidx.savedstate.SavedStateRegistry
import tandem.standins.stub

open class ComponentActivity : Activity(), LifecycleOwner, ViewModelStoreOwner {
    override val lifecycle: Lifecycle = stub()
    val savedStateRegistry: SavedStateRegistry = stub()
    external fun addOnNewIntentListener(listener: Consumer<Intent>)
}
external fun ComponentActivity.enableEdgeToEdge()

abstract class BackEventCompat(val progress: Float)
