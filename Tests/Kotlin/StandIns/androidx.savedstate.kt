package androidx.savedstate

import android.os.Bundle

interface SavedStateRegistry {
    fun consumeRestoredStateForKey(key: String): Bundle?
    fun registerSavedStateProvider(key: String, provider: () -> Bundle)
}
