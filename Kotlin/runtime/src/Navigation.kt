package tandem.runtime

import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow

/**
 * The open screens of one activity or window. It outlives their views, so keep it in a ViewModel.
 *
 * A view may always be a moment behind, so once the navigation is closed its functions do nothing, and only [save]
 * throws.
 */
class Navigation<S : AnyStore, R> internal constructor(private val engine: Engine<S, R>, saved: String?) :
    AutoCloseable {
    private val bridge = engine.bridge
    private val closed = Stacks<S>(emptyList(), 0, "/")
    private val current = MutableStateFlow(closed)
    private var open = emptyMap<Long, Pair<S, ScreenPort>>()
    private var isClosed = false
    private val handle = bridge.makeHandle(::receive)

    /** What to draw. An entry's Store stays the same object for as long as the entry is open. */
    val stacks: StateFlow<Stacks<S>> = current.asStateFlow()

    init {
        engine.children += this
        val command = caseOf("openNavigation", "handle" to handle, "engine" to engine.handle, "saved" to saved)
        runCatching { bridge.call(command) }.onFailure { close() }.getOrThrow()
    }

    /**
     * Closes an entry and all above it, unless it is closed already or is the root of its tab. This is Back. A screen
     * that has a question first shows it as its dialog.
     */
    fun close(entry: Long) {
        perform("close", "entry" to entry)
    }

    /** Closes every entry above this one. */
    fun backTo(entry: Long) {
        perform("back", "entry" to entry)
    }

    /** Shows another tab, as it was left. */
    fun selectTab(index: Int) {
        perform("selectTab", "index" to index)
    }

    /** Goes to a deep link such as `myapp://feed/3`, and returns whether it meant anything. */
    fun open(link: String) = perform("openLink", "link" to link).toBoolean()

    /** Goes to a whole stack, which begins with the root of a tab, and returns whether there is such a tab. */
    fun open(routes: List<R>) =
        perform("openRoutes", "routes" to Codecs.list(engine.bindings.routes).stringify(routes)).toBoolean()

    /** Says whether the app is in the foreground. In the background, every screen is stopped. */
    fun setForeground(isForeground: Boolean) {
        perform("setForeground", "isForeground" to isForeground)
    }

    /** Says whether the device has a connection. */
    fun setOnline(isOnline: Boolean) {
        perform("setOnline", "isOnline" to isOnline)
    }

    /** The stacks as a short text, for [Engine.openNavigation] after the process has ended. */
    fun save(): String = perform("save") ?: throw TandemException("The navigation is closed.")

    /** Closes every screen for good. */
    override fun close() {
        bridge.close(handle)
        isClosed = true
        engine.children -= this
        open.values.forEach { (_, port) -> port.finish() }
        open = emptyMap()
        current.value = closed
    }

    internal fun perform(name: String, vararg values: Pair<String, Any?>): String? {
        bridge.checkThread()
        if (isClosed) return null
        return bridge.call(caseOf("navigation", "handle" to handle, "command" to caseOf(name, *values)))
    }

    private fun receive(update: Fields) {
        val screens = update.children("screens").associateBy { it["entry", Codecs.long] }
        val known = open
        val stacks = update.child("stacks")?.let { readStacks(it, screens) }
        for ((id, screen) in screens) {
            val (_, port) = open[id] ?: continue
            if (id in known) screen.text("state")?.let { state -> bridge.deliver { port.replace(state) } }
            screen.text("patch")?.let { patch -> bridge.deliver { port.apply(patch) } }
            bridge.deliver { port.dialog.value = screen["dialog", Codecs.optional(Dialog)] }
            for (message in screen["messages", Codecs.list(Codecs.string)]) bridge.deliver { port.onMessage(message) }
        }
        if (stacks == null) return
        bridge.deliver { current.value = stacks }
        for ((_, port) in (known - open.keys).values) bridge.deliver { port.finish() }
    }

    private fun readStacks(stacks: Fields, screens: Map<Long, Fields>): Stacks<S> {
        val next = HashMap<Long, Pair<S, ScreenPort>>()
        val tabs = stacks.children("tabs").map { tab ->
            val entries = tab.children("entries").map { entry ->
                val id = entry["id", Codecs.long]
                val screen = open[id] ?: makeScreen(id, entry["screen", Codecs.string], screens.getValue(id))
                next[id] = screen
                Entry(id, entry["presentation", Presentation], screen.first)
            }
            TabStack(tab["title", Codecs.string], tab["symbol", Codecs.string], entries)
        }
        open = next
        return Stacks(tabs, stacks["selectedTab", Codecs.int], stacks["link", Codecs.string])
    }

    private fun makeScreen(id: Long, name: String, update: Fields): Pair<S, ScreenPort> {
        val port = ScreenPort(this, id, update["state", Codecs.string])
        val screen = engine.bindings.screen(name, port)
            ?: throw TandemException("The Kotlin bindings have no screen $name. Generate them again.")
        return screen to port
    }
}
