package tandem.runtime

import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.withContext
import java.io.File
import java.io.IOException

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
            "types" to strings.encode(bindings.types),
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
    suspend fun file(picture: Picture): File = withContext(bridge.mainThread.asCoroutineDispatcher()) {
        val outcome = CompletableDeferred<Fields>()
        val request = bridge.makeHandle { update -> bridge.deliver { outcome.complete(update) } }
        val abandon = AutoCloseable { outcome.completeExceptionally(TandemException("The engine is closed.")) }
        children += abandon
        try {
            val json = Picture.encode(picture)
            bridge.call(caseOf("fetchPicture", "handle" to request, "engine" to handle, "picture" to json))
            val update = outcome.await()
            File(update.text("path") ?: throw IOException(update.text("error")))
        } finally {
            children -= abandon
            bridge.close(request)
        }
    }

    /** Closes the engine and its navigations. Closing twice does nothing. */
    override fun close() {
        bridge.close(handle)
        children.toList().forEach { it.close() }
        bridge.questions.hosts.remove(handle)
    }
}
