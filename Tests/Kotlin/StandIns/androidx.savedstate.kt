package androidx.savedstate

import android.os.Bundle

interface SavedStateRegistry {
    fun interface SavedStateProvider {
        fun saveState(): Bundle
    }

    fun consumeRestoredStateForKey(key: String): Bundle?
    fun registerSavedStateProvider(key: String, provider: SavedStateProvider)
}
