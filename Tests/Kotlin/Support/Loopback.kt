package tandem.testing

import com.sun.net.httpserver.HttpExchange
import com.sun.net.httpserver.HttpServer
import java.net.InetSocketAddress
import java.net.URLDecoder
import java.util.concurrent.Executors

/** An HTTP server on a free port of 127.0.0.1. */
class Loopback : AutoCloseable {
    private val workers = Executors.newCachedThreadPool()
    private val server = HttpServer.create(InetSocketAddress("127.0.0.1", 0), 0).apply {
        executor = workers
        start()
    }

    val url = "http://127.0.0.1:${server.address.port}"

    fun on(path: String, handle: HttpExchange.() -> Unit) {
        server.createContext(path) { exchange -> exchange.use(handle) }
    }

    override fun close() {
        server.stop(0)
        workers.shutdownNow()
    }
}

fun HttpExchange.reply(body: Any, status: Int = 200) {
    val bytes = body as? ByteArray ?: body.toString().toByteArray()
    sendResponseHeaders(status, if (bytes.isEmpty()) -1 else bytes.size.toLong())
    responseBody.write(bytes)
}

fun HttpExchange.query(name: String): String? = requestURI.rawQuery.orEmpty().split("&")
    .find { it.startsWith("$name=") }?.let { URLDecoder.decode(it.substringAfter("="), "UTF-8") }
