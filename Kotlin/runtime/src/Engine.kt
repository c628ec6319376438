package tandem.runtime

import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.withContext
import java.io.File
import java.io.IOException
import java.time.ZoneId
import kotlin.time.Duration

/**
 * What an app gives its engine. Swift receives it as a `JVMHost`.
 *
 * @property directory A folder of the app's own, for the database and cached pictures.
 * @property settings Anything else that the app's Swift entry point wants to know.
 */
class Host(
    val directory: File,
    val settings: Map<String, String> = emptyMap(),
    val transport: Transport = UrlConnectionTransport(),
    val secrets: SecretStore = InMemorySecretStore(),
)

/** How work in the background went. */
enum class BackgroundOutcome {
    /** All of it was done. */
    FINISHED,

    /** Its time ran out. The next run goes on from there. */
    UNFINISHED,

    /** A step failed, and the others were done. */
    FAILED,
}

/** An app's engine, with screens [S] and routes [R]. Most apps keep one for the life of the process. */
class Engine<S : AnyStore, R> internal constructor(
    internal val bridge: Bridge,
    internal val bindings: Bindings<S, R>,
    host: Host,
) : AutoCloseable {
    internal val handle = bridge.makeHandle()

    /** What to close along with the engine. */
    internal val children = LinkedHashSet<AutoCloseable>()

    init {
        val strings = Codecs.map(Codecs.string)
        val command = caseOf(
            "openEngine",
            "handle" to handle,
            "directory" to host.directory.absolutePath,
            "settings" to strings.encode(host.settings),
            "fingerprint" to bindings.fingerprint,
            "zone" to ZoneId.systemDefault().id,
        )
        bridge.questions.hosts[handle] = host
        runCatching { bridge.call(command) }.onFailure { close() }.getOrThrow()
    }

    /**
     * Opens the screens of one activity or window: at the roots of its tabs, or as they were when [saved] was taken by
     * [Navigation.save]. Throws [TandemException] if the engine is closed.
     */
    fun openNavigation(saved: String? = null): Navigation<S, R> = Navigation(this, saved)

    /**
     * A local file that holds [picture], downloaded if need be. It can be called on any thread, and cancelled.
     *
     * Throws `IOException` if the picture cannot be had, and [TandemException] if the engine is closed.
     */
    suspend fun file(picture: Picture): File = File(runTask("fetchPicture", "picture" to Picture.encode(picture)))

    /**
     * Sends waiting edits, refreshes and downloads, with no screen open, and returns within [limit]. It can be called on
     * any thread. If it is cancelled, it throws once the work has stopped.
     */
    suspend fun workInBackground(limit: Duration, isMetered: Boolean): BackgroundOutcome =
        work("workInBackground", limit, "isMetered" to isMetered)

    /** Sends waiting edits and lets running jobs end, for when the user leaves. It stops as [workInBackground] does. */
    suspend fun finishWork(limit: Duration): BackgroundOutcome = work("finishWork", limit)

    /** Says whether the user pays for the network. */
    fun setMetered(isMetered: Boolean) {
        bridge.call(caseOf("setMetered", "engine" to handle, "isMetered" to isMetered))
    }

    private suspend fun work(name: String, limit: Duration, vararg values: Pair<String, Any>): BackgroundOutcome {
        val milliseconds = limit.inWholeMilliseconds.coerceIn(0, Int.MAX_VALUE.toLong())
        val outcome = runTask(name, "milliseconds" to milliseconds, *values, awaitsStop = true)
        return BackgroundOutcome.valueOf(outcome.uppercase())
    }

    private suspend fun runTask(name: String, vararg values: Pair<String, Any?>, awaitsStop: Boolean = false): String =
        withContext(bridge.mainThread.asCoroutineDispatcher()) {
            val outcome = CompletableDeferred<Fields>()
            val task = bridge.makeHandle { update -> bridge.deliver { outcome.complete(update) } }
            val abandon = AutoCloseable { outcome.completeExceptionally(TandemException("The engine is closed.")) }
            children += abandon
            try {
                bridge.call(caseOf(name, "handle" to task, "engine" to handle, *values))
                val result = outcome.await()
                result.text("value") ?: throw IOException(result.text("error"))
            } catch (cancellation: CancellationException) {
                bridge.call(caseOf("stop", "handle" to task))
                if (awaitsStop) withContext(NonCancellable) { outcome.join() }
                throw cancellation
            } finally {
                children -= abandon
                bridge.close(task)
            }
        }

    /** Closes the engine and its navigations. Closing twice does nothing. */
    override fun close() {
        bridge.close(handle)
        children.toList().forEach { it.close() }
        bridge.questions.hosts.remove(handle)
    }
}
