package tandem.android

import android.content.Context
import android.net.ConnectivityManager
import android.net.Network
import android.net.NetworkCapabilities
import android.os.Handler
import android.os.Looper
import androidx.work.Constraints
import androidx.work.CoroutineWorker
import androidx.work.ExistingPeriodicWorkPolicy
import androidx.work.ExistingWorkPolicy
import androidx.work.NetworkType
import androidx.work.OneTimeWorkRequestBuilder
import androidx.work.PeriodicWorkRequestBuilder
import androidx.work.WorkManager
import androidx.work.WorkerParameters
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import tandem.runtime.BackgroundOutcome
import tandem.runtime.Engine
import java.util.concurrent.TimeUnit
import kotlin.time.Duration.Companion.minutes

/** An `Application` whose engine works in the background, and finishes its work when the user leaves. */
interface EngineOwner {
    /** It is read only on the main thread. */
    val engine: Engine<*, *>
}

/** Has WorkManager run the engine's background work about hourly. Call it in an [EngineOwner]'s `onCreate`. */
fun <App> App.scheduleBackgroundWork() where App : Context, App : EngineOwner {
    val request = PeriodicWorkRequestBuilder<RefreshWorker>(1, TimeUnit.HOURS).setConstraints(online).build()
    val workManager = WorkManager.getInstance(this)
    workManager.enqueueUniquePeriodicWork("tandem.refresh", ExistingPeriodicWorkPolicy.UPDATE, request)
}

/** With no connection, it waits for one, so that edits are sent even if the user does not come back. */
internal fun Context.finishWorkAfterLeaving() {
    if (applicationContext !is EngineOwner) return
    val request = OneTimeWorkRequestBuilder<FinishWorker>().setConstraints(online).build()
    WorkManager.getInstance(this).enqueueUniqueWork("tandem.finish", ExistingWorkPolicy.REPLACE, request)
}

internal val Context.isOnMeteredNetwork get() = getSystemService(ConnectivityManager::class.java).isActiveNetworkMetered

private val online = Constraints.Builder().setRequiredNetworkType(NetworkType.CONNECTED).build()

/** The system stops a worker after ten minutes. */
private val timeLimit = 9.minutes

/** Tells an engine whether the network is metered, each time that may have changed. */
internal open class MeterCallback(private val engine: Engine<*, *>) : ConnectivityManager.NetworkCallback() {
    override fun onCapabilitiesChanged(network: Network, networkCapabilities: NetworkCapabilities) =
        engine.setMetered(!networkCapabilities.hasCapability(NetworkCapabilities.NET_CAPABILITY_NOT_METERED))
}

/** Runs [work] on the main thread, while the engine hears of the network as it would from an activity. */
private suspend fun <T> Context.withEngine(work: suspend (Engine<*, *>) -> T): T = withContext(Dispatchers.Main) {
    val engine = (applicationContext as EngineOwner).engine
    val connectivity = getSystemService(ConnectivityManager::class.java)
    val callback = MeterCallback(engine)
    engine.setMetered(isOnMeteredNetwork)
    connectivity.registerDefaultNetworkCallback(callback, Handler(Looper.getMainLooper()))
    try {
        work(engine)
    } finally {
        connectivity.unregisterNetworkCallback(callback)
    }
}

/** WorkManager stores the names of these two classes, so they must not change. */
internal class RefreshWorker(context: Context, parameters: WorkerParameters) : CoroutineWorker(context, parameters) {
    override suspend fun doWork(): Result {
        val outcome = applicationContext.withEngine { engine ->
            engine.workInBackground(timeLimit, applicationContext.isOnMeteredNetwork)
        }
        // Retrying after a failure would back off for hours, where the next run is due in one.
        return if (outcome == BackgroundOutcome.UNFINISHED) Result.retry() else Result.success()
    }
}

internal class FinishWorker(context: Context, parameters: WorkerParameters) : CoroutineWorker(context, parameters) {
    override suspend fun doWork(): Result {
        applicationContext.withEngine { it.finishWork(timeLimit) }
        return Result.success()
    }
}
