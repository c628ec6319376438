package tandem.kittens

import android.app.Application
import tandem.android.openEngine

/** Holds the engine for the life of the process. */
class KittensApplication : Application() {
    val engine by lazy { openEngine("KittensJNI", KittensBindings) }
}
