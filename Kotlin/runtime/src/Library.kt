package tandem.runtime

import java.util.concurrent.Executor

/** What the generator writes for an app: its screens [S] and its routes [R]. */
interface Bindings<S : AnyStore, R> {
    /** The codec of the root coordinator's routes. */
    val routes: Codec<R>

    /** A hash of the Swift types that these were made from, which must be the library's own. */
    val fingerprint: String? get() = null

    /** Nothing reads it. Bindings from an earlier generator set it in place of [fingerprint]. */
    val types: Map<String, String> get() = emptyMap()

    /** The Store for the Swift screen called [name], or null if there is no such screen. */
    fun screen(name: String, port: ScreenPort): S?
}

/**
 * An app's Swift library, loaded. A process can have one.
 *
 * The thread that loads it is the main thread from then on. Unless it says otherwise, a function of a library, an
 * engine, a navigation or a Store throws `IllegalStateException` on any other thread. Flows can be collected anywhere.
 */
class Library private constructor(private val name: String, internal val bridge: Bridge) {
    /** How many engines, navigations, screens and tasks Swift holds: for finding leaks. */
    val handleCount: Int get() = bridge.call(caseOf("countHandles")).orEmpty().toInt()

    /** Opens an engine. Throws [TandemException] if [bindings] do not match the library. */
    fun <S : AnyStore, R> open(bindings: Bindings<S, R>, host: Host): Engine<S, R> = Engine(bridge, bindings, host)

    companion object {
        private var loaded: Library? = null

        /**
         * Loads `lib<name>.so`, or returns it if that is done already.
         *
         * @param mainThread Must run its tasks later, on the calling thread: on Android, the main looper's executor.
         */
        @Synchronized
        fun load(name: String, mainThread: Executor): Library {
            val library = loaded ?: run {
                System.loadLibrary(name)
                Library(name, Bridge(mainThread)).also { loaded = it }
            }
            check(library.name == name) { "${library.name} is loaded already. A process can have one Tandem library." }
            return library
        }
    }
}
