package tandem.kittens

import org.json.JSONArray
import tandem.kittens.KittensScreen.Intent
import tandem.runtime.Host
import tandem.runtime.ListIntent
import tandem.runtime.LoadStatus
import tandem.runtime.jsonOf
import tandem.testing.Suite
import tandem.testing.TestScope
import tandem.testing.await
import tandem.testing.query
import tandem.testing.reply
import tandem.testing.shown
import java.util.Base64
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

private val gif = Base64.getDecoder().decode("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==")

private fun TestScope.engine() = library.open(
    KittensBindings,
    Host(directory, mapOf("url" to server.url)),
).closedAtEnd()

/** An endless list, whose rows are all of one size. */
private fun TestScope.serveKittens(isBroken: () -> Boolean = { false }) {
    server.on("/pictures") { reply(gif) }
    server.on("/images/search") {
        val first = query("page")!!.toInt() * 100
        val ids = (first until first + 100).map { "%05d".format(it) }
        val kittens = ids.map { jsonOf("id" to it, "url" to "${server.url}/pictures/$it.gif") }
        if (isBroken()) reply("", 404) else reply(JSONArray(kittens))
    }
}

/** Keeps bringing the last row into view until the one with [number] is in the window. */
private suspend fun KittensScreen.scrollTo(number: Int) {
    while (true) {
        val last = await { it.list.rows.isNotEmpty() && it.list.refresh == LoadStatus.Idle }.list.rows.last().id
        if (last.toInt() >= number) return
        send(Intent.List(ListIntent.Scrolled(last)))
        await { it.list.rows.last().id > last }
    }
}

fun main() {
    Suite("KittensJNI").apply {
        test("an update after 10,000 rows is no larger than one after 500") {
            serveKittens()
            val kittens = engine().openNavigation().shown<KittensScreen>()
            kittens.scrollTo(500)
            val early = library.bridge.largestReply
            library.bridge.largestReply = 0
            kittens.scrollTo(10_000)
            val late = library.bridge.largestReply
            println("     the largest update was $early bytes up to row 500, and $late bytes up to row 10,000")
            // The slack is for the words of a status, and is less than one row.
            assertTrue(late in 1..early + 64)
        }
        test("a failure shows, and Retry mends it") {
            val requests = iterator {
                yield(true)
                while (true) yield(false)
            }
            serveKittens(isBroken = requests::next)
            val kittens = engine().openNavigation().shown<KittensScreen>()
            assertEquals(emptyList(), kittens.await { it.list.refresh is LoadStatus.Failed }.list.rows)
            kittens.send(Intent.List(ListIntent.Retry))
            kittens.await { it.list.rows.size == 100 }
        }
        test("a picture is a cached file, which outlasts the server") {
            serveKittens()
            val engine = engine()
            val rows = engine.openNavigation().shown<KittensScreen>().await { it.list.rows.isNotEmpty() }.list.rows
            val picture = assertNotNull(rows[0].picture)
            engine.file(picture)
            server.close()
            assertContentEquals(gif, engine.file(picture).readBytes())
        }
    }.run()
}
