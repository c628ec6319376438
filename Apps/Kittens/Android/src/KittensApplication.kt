package tandem.kittens

import android.app.Application
import tandem.android.EngineOwner
import tandem.android.openEngine
import tandem.android.scheduleBackgroundWork

/** Holds the engine for the life of the process. */
class KittensApplication : Application(), EngineOwner {
    override val engine by lazy { openEngine("KittensJNI", KittensBindings) }

    override fun onCreate() {
        super.onCreate()
        scheduleBackgroundWork()
    }
}
