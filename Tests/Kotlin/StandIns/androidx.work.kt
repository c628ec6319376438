// Compared with androidx's API file of 2.11.0-beta01.
package androidx.work

import android.content.Context
import tandem.standins.stub
import java.util.concurrent.TimeUnit

interface WorkerParameters

abstract class ListenableWorker(appContext: Context, workerParams: WorkerParameters) {
    abstract class Result {
        companion object {
            external fun success(): Result
            external fun retry(): Result
        }
    }
    val applicationContext: Context = stub()
}

abstract class CoroutineWorker(appContext: Context, params: WorkerParameters) : ListenableWorker(appContext, params) {
    abstract suspend fun doWork(): Result
}

enum class NetworkType { CONNECTED }
enum class ExistingWorkPolicy { REPLACE }
enum class ExistingPeriodicWorkPolicy { UPDATE }

class Constraints private constructor() {
    class Builder {
        external fun setRequiredNetworkType(networkType: NetworkType): Builder
        external fun build(): Constraints
    }
}

abstract class WorkRequest {
    abstract class Builder<B : Builder<B, *>, W : WorkRequest> {
        external fun setConstraints(constraints: Constraints): B
        external fun build(): W
    }
}

abstract class OneTimeWorkRequest : WorkRequest() {
    abstract class Builder : WorkRequest.Builder<Builder, OneTimeWorkRequest>()
}

abstract class PeriodicWorkRequest : WorkRequest() {
    abstract class Builder : WorkRequest.Builder<Builder, PeriodicWorkRequest>()
}

external fun <W : ListenableWorker> OneTimeWorkRequestBuilder(): OneTimeWorkRequest.Builder
external fun <W : ListenableWorker> PeriodicWorkRequestBuilder(
    repeatInterval: Long,
    repeatIntervalTimeUnit: TimeUnit,
): PeriodicWorkRequest.Builder

interface Operation

abstract class WorkManager {
    external fun enqueueUniqueWork(
        uniqueWorkName: String,
        existingWorkPolicy: ExistingWorkPolicy,
        request: OneTimeWorkRequest,
    ): Operation
    external fun enqueueUniquePeriodicWork(
        uniqueWorkName: String,
        existingPeriodicWorkPolicy: ExistingPeriodicWorkPolicy,
        request: PeriodicWorkRequest,
    ): Operation
    companion object {
        external fun getInstance(context: Context): WorkManager
    }
}
