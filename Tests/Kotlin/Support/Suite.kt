package tandem.testing

import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import kotlinx.coroutines.withTimeoutOrNull
import tandem.runtime.AnyStore
import tandem.runtime.Library
import tandem.runtime.Navigation
import tandem.runtime.Store
import java.io.File
import java.util.concurrent.Executors
import kotlin.io.path.createTempDirectory
import kotlin.system.exitProcess
import kotlin.test.assertEquals
import kotlin.test.fail

private const val PATIENCE_MILLIS = 60_000L

/** What one test works with. All of it is closed when the test ends. */
class TestScope(val library: Library, val directory: File, val server: Loopback) {
    val opened = ArrayList<AutoCloseable>()

    fun <T : AutoCloseable> T.closedAtEnd() = also { opened += it }
}

/** The tests of one library. A process can load only one, so each suite has a JVM to itself. */
class Suite(private val libraryName: String) {
    private val tests = LinkedHashMap<String, suspend TestScope.() -> Unit>()

    fun test(name: String, body: suspend TestScope.() -> Unit) {
        tests[name] = body
    }

    /** Runs each test on a thread that stands in for Android's main looper, and ends the process. */
    fun run(): Nothing {
        Thread.setDefaultUncaughtExceptionHandler { _, error ->
            error.printStackTrace()
            exitProcess(1)
        }
        val mainThread = Executors.newSingleThreadExecutor()
        val failures = runBlocking(mainThread.asCoroutineDispatcher()) {
            val library = Library.load(libraryName, mainThread)
            tests.count { (name, body) ->
                val error = runCatching { perform(library, body) }.exceptionOrNull()
                println("${if (error == null) "ok  " else "FAIL"} $name")
                error?.printStackTrace(System.out)
                error != null
            }
        }
        println("$libraryName: ${tests.size - failures} passed, $failures failed")
        exitProcess(if (failures == 0) 0 else 1)
    }

    private suspend fun perform(library: Library, body: suspend TestScope.() -> Unit) {
        val scope = TestScope(library, createTempDirectory("tandem café ").toFile(), Loopback())
        try {
            withTimeout(5 * PATIENCE_MILLIS) { scope.body() }
        } finally {
            scope.opened.asReversed().forEach { it.close() }
            scope.server.close()
            scope.directory.deleteRecursively()
        }
        assertEquals(0, library.handleCount, "handles left")
    }
}

/** Waits for a State that meets [condition]. */
suspend fun <State> Store<State, *>.await(condition: (State) -> Boolean): State =
    withTimeoutOrNull(PATIENCE_MILLIS) { state.first(condition) } ?: fail("Gave up at ${"${state.value}".take(2000)}")

/** Waits for something that has no flow to watch. */
suspend fun eventually(condition: () -> Boolean) {
    withTimeoutOrNull(PATIENCE_MILLIS) { while (!condition()) delay(2) } ?: fail("Gave up waiting")
}

/** The screen on top, with a view attached. */
inline fun <reified T : AnyStore> Navigation<*, *>.shown(): T = (stacks.value.entries.last().screen as T).apply {
    attach()
}

/** Waits for a screen of this type to be on top, and attaches a view. */
suspend inline fun <reified T : AnyStore> Navigation<*, *>.awaitShown(): T {
    eventually { stacks.value.entries.lastOrNull()?.screen is T }
    return shown()
}

/** What the system's Back does. */
fun Navigation<*, *>.back() = close(stacks.value.entries.last().id)
