package tandem.fixture

import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import tandem.fixture.Probe.Intent
import tandem.runtime.Host
import tandem.runtime.HttpResponse
import tandem.runtime.InMemorySecretStore
import tandem.runtime.Picture
import tandem.runtime.Secret
import tandem.runtime.SecretStore
import tandem.testing.Suite
import tandem.testing.await
import tandem.testing.reply
import java.io.ByteArrayOutputStream
import java.io.IOException
import java.util.zip.GZIPOutputStream
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse

private suspend fun Probe.outcome(intent: Intent): String {
    send(intent)
    return await { it.outcome != null }.outcome.orEmpty()
}

private suspend fun Probe.get(url: String) = outcome(Intent.Request("GET", url, null, 1000))

private fun gzip(bytes: ByteArray) =
    ByteArrayOutputStream().also { out -> GZIPOutputStream(out).use { it.write(bytes) } }.toByteArray()

fun Suite.transport() {
    test("method, headers and body go out, and any status comes back") {
        server.on("/") {
            responseHeaders.add("X-Out", requestHeaders.getFirst("X-In") + requestHeaders["Cache-Control"].orEmpty())
            reply("$requestMethod ${String(requestBody.readBytes())}", requestURI.path.drop(1).toInt())
        }
        val probe = probe()
        assertEquals(
            "201 a[] PUT 🐈",
            probe.outcome(Intent.Request("PUT", "${server.url}/201", "🐈".toByteArray(), 99)),
        )
        assertEquals("500 a[] GET ", probe.get("${server.url}/500"))
        assertEquals("401 a[] GET ", probe.get("${server.url}/401"))
    }
    test("a redirect is left to the engine") {
        server.on("/") {
            responseHeaders.add("Location", "/elsewhere")
            reply("", if (requestURI.path == "/moved") 302 else 200)
        }
        assertEquals("302 - ", probe().get("${server.url}/moved"))
    }
    test("gzip is undone, and the limit counts what it expands to") {
        server.on("/") {
            responseHeaders.add("Content-Encoding", "gzip")
            reply(gzip("z".repeat(requestURI.path.drop(1).toInt()).toByteArray()))
        }
        val probe = probe()
        assertEquals("200 - " + "z".repeat(1000), probe.get("${server.url}/1000"))
        assertEquals("tooLarge(limit: 1000)", probe.get("${server.url}/1001"))
    }
    test("each kind of failure keeps its name") {
        server.on("/short") {
            sendResponseHeaders(200, 100)
            responseBody.apply { write(1) }.flush()
        }
        server.on("/endless") {
            sendResponseHeaders(200, 0)
            while (true) responseBody.write(ByteArray(1024))
        }
        val probe = probe()
        assertEquals("cutOff", probe.get("${server.url}/short"))
        assertEquals("tooLarge(limit: 1000)", probe.get("${server.url}/endless"))
        assertEquals("refusedAddress", probe.get(directory.toURI().toASCIIString()))
        server.close()
        assertEquals("unreachable", probe.get(server.url))
    }
    test("cancelling an effect drops its connection") {
        val (began, dropped) = CompletableDeferred<Unit>() to CompletableDeferred<Unit>()
        server.on("/") {
            sendResponseHeaders(200, 0)
            began.complete(Unit)
            runCatching { while (true) responseBody.apply { write(1) }.flush() }
            dropped.complete(Unit)
        }
        val probe = probe()
        probe.send(Intent.Request("GET", server.url, null, Long.MAX_VALUE))
        began.await()
        probe.send(Intent.Cancel)
        dropped.await()
        assertEquals(null, probe.state.value.outcome)
    }
    test("an app's own transport is used, and a fault in it is only a failed request") {
        val host = Host(directory, transport = { request, _ ->
            check(request.url.endsWith("good"))
            HttpResponse(200, mapOf("x-out" to "own"), request.url.toByteArray())
        })
        val probe = probe(host)
        assertEquals("200 own ${server.url}/good", probe.get("${server.url}/good"))
        assertEquals("unreachable", probe.get("${server.url}/bad"))
    }
}

fun Suite.hostServices() {
    test("a picture arrives as a file, on any thread") {
        server.on("/") { reply("pixels") }
        val engine = engine()
        val picture = Picture("${server.url}/cat.jpg", null)
        assertEquals("pixels", withContext(Dispatchers.IO) { engine.file(picture) }.readText())
        server.close()
        assertFailsWith<IOException> { engine.file(picture) }
    }
    test("a picture that scrolls away is cancelled all the way to the transport") {
        val (began, cancelled) = CompletableDeferred<Unit>() to CompletableDeferred<Unit>()
        val host = Host(directory, transport = { _, _ ->
            began.complete(Unit)
            try {
                awaitCancellation()
            } finally {
                cancelled.complete(Unit)
            }
        })
        val engine = engine(host)
        coroutineScope {
            val loading = launch { engine.file(Picture(server.url, null)) }
            began.await()
            loading.cancelAndJoin()
        }
        cancelled.await()
        assertEquals(1, library.handleCount)
    }
    test("secrets live in the app's store, and never print") {
        val secrets = InMemorySecretStore()
        val probe = probe(Host(directory, secrets = secrets))
        val save = Intent.SaveSecret(Secret("hunter🔑"))
        assertFalse("hunter" in "$save")
        assertEquals("saved", probe.outcome(save))
        assertEquals("hunter🔑", secrets.read("key")?.reveal())
        assertEquals("10 bytes", probe.outcome(Intent.MeasureSecret))
        probe.outcome(Intent.SaveSecret(null))
        assertEquals("none", probe.outcome(Intent.MeasureSecret))
    }
    test("a store that fails is reported without its own words") {
        val broken = object : SecretStore by InMemorySecretStore() {
            override fun write(name: String, secret: Secret?) = throw IOException(secret?.reveal())
        }
        val outcome = probe(Host(directory, secrets = broken)).outcome(Intent.SaveSecret(Secret("hunter")))
        assertContains(outcome, "could not be saved")
        assertFalse("hunter" in outcome)
    }
}
