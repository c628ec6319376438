package tandem.runtime

import java.util.concurrent.Executor

/** What the generator writes for an app: its screens [S], its routes [R], and the Swift types that they stand for. */
interface Bindings<S : AnyStore, R> {
    /** The codec of the root coordinator's routes. */
    val routes: Codec<R>

    /** The members of each Swift type, which are compared with the library's own when an engine is opened. */
    val types: Map<String, String>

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
    /** How many engines, navigations, screens and requests for pictures Swift holds: for finding leaks. */
    val handleCount: Int get() = bridge.call(caseOf("countHandles")).orEmpty().toInt()

    /** Opens an engine. Throws [TandemException], naming the type, if [bindings] do not match the library. */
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
