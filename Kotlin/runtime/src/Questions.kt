package tandem.runtime

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.launch
import org.json.JSONObject
import java.util.concurrent.ConcurrentHashMap
import kotlin.concurrent.thread

/** Answers what engines ask of their [Host], away from the main thread. */
internal class Questions {
    /** By the handle of the engine. */
    val hosts = ConcurrentHashMap<Long, Host>()

    private val scope = CoroutineScope(SupervisorJob() + Dispatchers.IO)
    private val jobs = ConcurrentHashMap<Long, Job>()

    init {
        thread(isDaemon = true, name = "tandem-questions") {
            while (true) receive(Fields(parseJson(String(Native.awaitQuestion()))))
        }
    }

    private fun receive(envelope: Fields) {
        val id = envelope["id", Codecs.long]
        val (kind, question) = Fields(envelope.raw("question")).case()
        if (kind == "cancel") {
            jobs[id]?.cancel()
            return
        }
        val job = scope.launch(start = CoroutineStart.LAZY) {
            // Swift waits for an answer, so even a fault in the app's own transport or store must give one.
            val (head, body) = runCatching { answer(kind, question, envelope["engine", Codecs.long]) }
                .getOrElse { jsonOf("failure" to describe(it)) to ByteArray(0) }
            Native.answer(id, head.toString().toByteArray(), body)
        }
        jobs[id] = job
        job.invokeOnCompletion { jobs.remove(id) }
        job.start()
    }

    private suspend fun answer(kind: String, question: Fields, engine: Long): Pair<JSONObject, ByteArray> {
        if (kind == "decode") {
            return jsonOf() to utf8(question["bytes", Codecs.bytes], question["encoding", Codecs.string])
        }
        val host = hosts.getValue(engine)
        if (kind == "request") return request(question, host.transport)
        val name = question["name", Codecs.string]
        if (kind == "readSecret") return jsonOf("secret" to host.secrets.read(name)?.reveal()) to ByteArray(0)
        host.secrets.write(name, question["value", Codecs.optional(Codecs.secret)])
        return jsonOf() to ByteArray(0)
    }

    private suspend fun request(question: Fields, transport: Transport): Pair<JSONObject, ByteArray> {
        val headers = Codecs.map(Codecs.string)
        val request = HttpRequest(
            method = question["method", Codecs.string],
            url = question["url", Codecs.string],
            headers = question["headers", headers],
            body = question["body", Codecs.optional(Codecs.bytes)],
        )
        val response = transport.send(request, question["maximumBodySize", Codecs.long])
        return jsonOf("status" to response.status, "headers" to headers.encode(response.headers)) to response.body
    }

    // An exception's own text may hold an address with its key, or a secret.
    private fun describe(error: Throwable) = (error as? TransportException)?.reason?.name ?: error.javaClass.name
}
