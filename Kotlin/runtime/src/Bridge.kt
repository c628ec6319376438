package tandem.runtime

import org.json.JSONObject
import java.time.ZoneId
import java.util.concurrent.Executor
import kotlin.concurrent.thread

/** Sends commands to Swift, runs its main actor, and hands each update to the owner of its handle. */
internal class Bridge(val mainThread: Executor) {
    val questions = Questions()

    /** The most bytes that Swift has sent at once. */
    var largestReply = 0

    private val owner = Thread.currentThread()
    private var lastHandle = 0L
    private var knownZone: ZoneId? = null
    private val receivers = HashMap<Long, (Fields) -> Unit>()
    private val deliveries = ArrayDeque<() -> Unit>()

    init {
        thread(isDaemon = true, name = "tandem-main-queue") {
            while (Native.awaitWork()) mainThread.execute(::work)
        }
    }

    fun makeHandle(receive: ((update: Fields) -> Unit)? = null): Long {
        checkThread()
        lastHandle += 1
        if (receive != null) receivers[lastHandle] = receive
        return lastHandle
    }

    fun close(handle: Long) {
        checkThread()
        receivers.remove(handle)
        call(caseOf("close", "handle" to handle))
    }

    /** Returns the command's result, once every update that it caused has been delivered. */
    fun call(command: JSONObject): String? {
        checkThread()
        val zone = ZoneId.systemDefault()
        if (zone != knownZone) {
            knownZone = zone
            call(caseOf("setZone", "zone" to zone.spellOut()))
        }
        return call(command.toString().toByteArray())
    }

    fun call(command: ByteArray): String? {
        checkThread()
        val bytes = Native.call(command) ?: throw TandemException("The library's JNI_OnLoad registered no engine.")
        largestReply = maxOf(largestReply, bytes.size)
        val reply = Fields(parseJson(String(bytes)))
        for (update in reply.children("navigations") + reply.children("tasks")) {
            receivers[update["handle", Codecs.long]]?.invoke(update)
        }
        while (deliveries.isNotEmpty()) deliveries.removeAt(0)()
        reply.text("error")?.let { throw TandemException(it) }
        return reply.text("result")
    }

    /**
     * Queues a step that app code can observe. A collector may send an Intent on the spot; that call finishes this
     * queue before it adds to it, so an older State never lands on a newer one.
     */
    fun deliver(step: () -> Unit) = deliveries.addLast(step)

    // Swift would trap where this throws.
    fun checkThread() = check(Thread.currentThread() === owner) {
        "Tandem was called on ${Thread.currentThread().name}, but belongs to ${owner.name}, which loaded it."
    }

    private fun work() {
        checkThread()
        Native.work()
        call(caseOf("poll"))
    }
}
