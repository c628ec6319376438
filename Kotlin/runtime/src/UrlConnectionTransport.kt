package tandem.runtime

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.asExecutor
import kotlinx.coroutines.suspendCancellableCoroutine
import tandem.runtime.TransportException.Reason
import java.io.ByteArrayOutputStream
import java.io.IOException
import java.io.InputStream
import java.net.HttpURLConnection
import java.net.ProtocolException
import java.net.ResponseCache
import java.net.SocketTimeoutException
import java.net.URL
import java.net.UnknownServiceException
import java.util.zip.GZIPInputStream
import javax.net.ssl.SSLHandshakeException
import javax.net.ssl.SSLPeerUnverifiedException

/**
 * The platform's own HTTP stack, with its proxies and, on Android, the app's network security configuration.
 *
 * Cancelling returns at once and drops the connection. A desktop JVM, unlike Android, cannot send PATCH.
 */
class UrlConnectionTransport : Transport {
    private val workers = Dispatchers.IO.asExecutor()

    override suspend fun send(request: HttpRequest, maximumBodySize: Long): HttpResponse {
        // Its replacement, by way of URI, refuses addresses that publishers really use.
        @Suppress("DEPRECATION")
        val url = URL(request.url)
        if (url.protocol !in listOf("http", "https")) throw TransportException(Reason.REFUSED)
        val connection = url.openConnection() as HttpURLConnection
        return suspendCancellableCoroutine { caller ->
            // Disconnecting can block behind a read, so whoever cancels must not be the one to do it.
            caller.invokeOnCancellation { workers.execute(connection::disconnect) }
            workers.execute {
                val outcome = runCatching { Exchange(connection, maximumBodySize, caller::isActive).perform(request) }
                if (outcome.isFailure) connection.disconnect()
                caller.resumeWith(outcome)
            }
        }
    }
}

private class Exchange(val connection: HttpURLConnection, val limit: Long, val isWanted: () -> Boolean) {
    private var isConnected = false

    fun perform(request: HttpRequest): HttpResponse = try {
        write(request)
        val status = connection.responseCode
        if (status < 0) throw TransportException(Reason.CUT_OFF)
        // The status line is a field with no name.
        val headers = connection.headerFields.filterKeys { it != null }.mapValues { it.value.joinToString(", ") }
        val hasBody = request.method != "HEAD" && status != 204 && status != 304
        HttpResponse(status, headers, if (hasBody) body(status) else ByteArray(0))
    } catch (error: IOException) {
        throw error as? TransportException ?: TransportException(reason(error), error)
    }

    private fun write(request: HttpRequest) = with(connection) {
        requestMethod = request.method
        instanceFollowRedirects = false
        // With no cache installed, a desktop JVM would answer this with `Cache-Control: no-cache`, which spoils 304s.
        if (ResponseCache.getDefault() != null) useCaches = false
        connectTimeout = SILENCE_MILLIS
        readTimeout = SILENCE_MILLIS
        setRequestProperty("Accept", "*/*")
        // Asking by name turns off Android's own decompression, so both platforms take one path.
        setRequestProperty("Accept-Encoding", "gzip")
        request.headers.forEach { (name, value) -> setRequestProperty(name, value) }
        val body = request.body ?: ByteArray(0).takeIf { request.method in listOf("POST", "PUT", "PATCH") }
        if (body != null) {
            doOutput = true
            // A streamed body is never sent twice behind the engine's back.
            setFixedLengthStreamingMode(body.size)
        }
        checkWanted()
        connect()
        isConnected = true
        checkWanted()
        if (body != null) outputStream.use { it.write(body) }
    }

    private fun body(status: Int): ByteArray {
        val stream = (if (status >= 400) connection.errorStream else connection.inputStream) ?: return ByteArray(0)
        val bytes = read(stream)
        if (bytes.size < connection.contentLengthLong) throw TransportException(Reason.CUT_OFF)
        val isCompressed = bytes.isNotEmpty() && connection.contentEncoding.equals("gzip", ignoreCase = true)
        return if (isCompressed) read(GZIPInputStream(bytes.inputStream())) else bytes
    }

    private fun read(stream: InputStream): ByteArray = stream.use {
        val bytes = ByteArrayOutputStream()
        val buffer = ByteArray(16 * 1024)
        for (count in generateSequence { stream.read(buffer).takeIf { it >= 0 } }) {
            checkWanted()
            if (bytes.size().toLong() + count > limit) throw TransportException(Reason.TOO_LARGE)
            bytes.write(buffer, 0, count)
        }
        bytes.toByteArray()
    }

    private fun checkWanted() {
        if (!isWanted()) throw IOException("Cancelled")
    }

    private fun reason(error: IOException) = when {
        error is SocketTimeoutException -> Reason.TIMED_OUT
        error is SSLHandshakeException || error is SSLPeerUnverifiedException -> Reason.UNTRUSTED
        isConnected -> Reason.CUT_OFF
        error is ProtocolException || error is UnknownServiceException -> Reason.REFUSED
        else -> Reason.UNREACHABLE
    }
}

// The engine's deadline comes first. This only frees the thread of a connection that could not be dropped.
private const val SILENCE_MILLIS = 120_000
