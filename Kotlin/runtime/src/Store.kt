package tandem.runtime

import kotlinx.coroutines.channels.BufferOverflow
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.flow.receiveAsFlow
import org.json.JSONObject

/** A short notice that is shown once, with a button if it has an [actionTitle]. */
class Message internal constructor(val text: String, val actionTitle: String?, private val action: () -> Unit) {
    /** Sends the Intent that the button stands for. */
    fun performAction() = action()
}

private val noDialog = MutableStateFlow<Dialog?>(null).asStateFlow()

/** The Store of some screen. Pick its view with a `when` over the app's generated sealed type. */
interface AnyStore {
    /** Each message goes to one collector, once. The last eight wait for one. It ends when the screen closes. */
    val messages: Flow<Message>

    /** The confirmation or alert to show. Report the user's choice with [answer]. */
    val dialog: StateFlow<Dialog?> get() = noDialog

    /** Closes a dialog with the user's choice. An answer to one that has closed already does nothing. */
    fun answer(dialog: Dialog, isConfirmed: Boolean) = Unit

    /** Says that a view shows the screen, until the result is closed. The screen is started while any view does. */
    fun attach(): AutoCloseable
}

/** One open screen. It outlives its view, so a view that is recreated finds the current State at once. */
abstract class Store<State, Intent>(
    private val port: ScreenPort,
    states: Codec<State>,
    private val intents: Codec<Intent>,
) : AnyStore {
    private val current = MutableStateFlow(states.decode(port.state))
    private val inbox = Channel<Message>(capacity = 8, onBufferOverflow = BufferOverflow.DROP_OLDEST)
    private val views = HashSet<Any>()

    /** What to draw. Once the screen is closed it keeps its last value, for a closing animation. */
    val state: StateFlow<State> = current.asStateFlow()

    final override val messages: Flow<Message> = inbox.receiveAsFlow()

    final override val dialog: StateFlow<Dialog?> = port.dialog.asStateFlow()

    init {
        port.onState = { current.value = states.decode(it) }
        port.onMessage = { text ->
            val fields = Fields(parseJson(text))
            val action = fields.raw("action")
            val title = fields.text("actionTitle").takeIf { action != null }
            inbox.trySend(Message(fields["text", Codecs.string], title) { action?.let { send(intents.decode(it)) } })
        }
        port.finish = { inbox.close() }
    }

    /** Handles [intent]; [state] shows its direct result on return. It does nothing once the screen is closed. */
    fun send(intent: Intent) = port.perform("send", "intent" to intents.stringify(intent))

    final override fun answer(dialog: Dialog, isConfirmed: Boolean) =
        port.perform("answer", "dialog" to dialog.id, "isConfirmed" to isConfirmed)

    final override fun attach(): AutoCloseable {
        val view = Any()
        port.perform("setVisible", "isVisible" to true)
        views += view
        return AutoCloseable { if (views.remove(view)) port.perform("setVisible", "isVisible" to views.isNotEmpty()) }
    }
}

/** Joins a generated Store to its screen in Swift. Apps have no use for it. */
class ScreenPort internal constructor(
    private val navigation: Navigation<*, *>,
    private val entry: Long,
    initialState: String,
) {
    /** The State as JSON, to which the next patch applies. */
    internal var state: Any? = parseJson(initialState)
        private set
    internal val dialog = MutableStateFlow<Dialog?>(null)
    internal var onState: (Any?) -> Unit = {}
    internal var onMessage: (String) -> Unit = {}
    internal var finish: () -> Unit = {}

    internal fun replace(json: String) = show(parseJson(json))

    internal fun apply(patch: String) = show(patched(state, parseJson(patch) as JSONObject))

    private fun show(new: Any?) {
        state = new
        onState(new)
    }

    internal fun perform(name: String, vararg values: Pair<String, Any>) {
        navigation.perform(name, "entry" to entry, *values)
    }
}
