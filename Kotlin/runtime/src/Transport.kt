package tandem.runtime

import java.io.IOException

/** One request, ready to send. The names of its headers are in lower case. */
class HttpRequest(val method: String, val url: String, val headers: Map<String, String>, val body: ByteArray?)

/** A server's whole reply, with its body decompressed. */
class HttpResponse(val status: Int, val headers: Map<String, String>, val body: ByteArray)

/**
 * Carries one request to one server and brings back its reply, so that an app can keep its own HTTP stack.
 *
 * A transport makes one hop: it follows no redirect, retries nothing, caches nothing and adds no credentials. The
 * engine does all of that, and cancels the call when its deadline passes.
 */
fun interface Transport {
    /**
     * Returns the reply, whatever its status. It is called on background threads.
     *
     * Throw [TransportException] to say why there is none; any other exception counts as an unreachable server.
     */
    suspend fun send(request: HttpRequest, maximumBodySize: Long): HttpResponse
}

/** A request gave no reply. */
class TransportException(val reason: Reason, cause: Throwable? = null) : IOException(reason.name, cause) {
    /** The kinds of failure that the engine tells apart. */
    enum class Reason {
        /** No connection could be made. */
        UNREACHABLE,

        /** The server's certificate was not accepted. */
        UNTRUSTED,

        /** The server fell silent. */
        TIMED_OUT,

        /** The connection ended before the reply did. */
        CUT_OFF,

        /** The decompressed body is larger than the limit. */
        TOO_LARGE,

        /** This transport may not, or cannot, send such a request. */
        REFUSED,
    }
}
