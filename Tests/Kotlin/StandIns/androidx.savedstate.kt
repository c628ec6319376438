// Compared with androidx's API file of 1.3.0-beta01.
package androidx.savedstate

import android.os.Bundle

interface SavedStateRegistry {
    fun interface SavedStateProvider {
        fun saveState(): Bundle
    }

    fun consumeRestoredStateForKey(key: String): Bundle?
    fun registerSavedStateProvider(key: String, provider: SavedStateProvider)
}
