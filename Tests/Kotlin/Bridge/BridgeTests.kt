package tandem.fixture

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.toList
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import tandem.fixture.FixtureCoordinator.Route
import tandem.fixture.Probe.Intent
import tandem.fixture.Specimen.Shape
import tandem.runtime.Bindings
import tandem.runtime.Host
import tandem.runtime.Picture
import tandem.runtime.TandemException
import tandem.runtime.parse
import tandem.testing.Suite
import tandem.testing.TestScope
import tandem.testing.await
import tandem.testing.back
import tandem.testing.shown
import java.time.Instant
import java.util.UUID
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertSame
import kotlin.test.assertTrue

fun TestScope.engine(host: Host = Host(directory)) = library.open(FixtureBindings, host).closedAtEnd()

fun TestScope.probe(host: Host = Host(directory)) = engine(host).openNavigation().shown<Probe>()

private const val AWKWARD = "👩‍👩‍👧 a\u0000b \"quoted\" \\ / \u2028 Łódź 東京"

private val specimen = Specimen(
    text = AWKWARD, number = Long.MAX_VALUE, small = Int.MIN_VALUE, ratio = 0.1, isOn = true,
    date = Instant.ofEpochMilli(1_709_629_200_123), address = "https://example.com/a?b=c", uuid = UUID(1, 2),
    gaps = listOf("a", null), counts = mapOf(AWKWARD to listOf(-1L)), size = Specimen.Size.EXTRA_LARGE,
    shape = Shape.List(listOf(Shape.Default, Shape.String("s"), Shape.Pair(1, null), Shape.Range(2.5, 0.1f))),
    `object` = Specimen.Empty(), picture = Picture("p", null),
)

fun main() {
    Suite("BridgeFixture").apply {
        values()
        navigation()
        misuse()
        transport()
        hostServices()
    }.run()
}

private fun Suite.values() {
    test("every kind of type comes back from Swift as it went in") {
        val probe = probe()
        val variations = listOf(Double.NaN, Double.NEGATIVE_INFINITY, 1e300, 3.0).map { specimen.copy(ratio = it) } +
            specimen.copy(date = null, address = null, uuid = null, picture = null, number = Long.MIN_VALUE) +
            specimen.copy(date = Instant.ofEpochMilli(-1), shape = Shape.Pair(0, Shape.Default))
        for (value in variations) {
            probe.send(Intent.Show(value))
            assertEquals(value, probe.state.value.specimen)
        }
    }
    test("emoji and NUL that Swift made from bytes arrive intact") {
        val probe = probe()
        probe.send(Intent.ShowText(AWKWARD.toByteArray()))
        assertEquals(AWKWARD, probe.state.value.outcome)
    }
    test("a message is delivered once, and its button sends its Intent") {
        val navigation = engine().openNavigation()
        val probe = navigation.shown<Probe>()
        probe.send(Intent.Announce(AWKWARD))
        val message = probe.messages.first()
        assertEquals(AWKWARD to "Open", message.text to message.actionTitle)
        message.performAction()
        assertEquals(2, navigation.stacks.value.entries.size)
        navigation.close()
        assertEquals(emptyList(), probe.messages.toList())
    }
    test("a collector that sends on the spot ends on the newest stack") {
        val navigation = engine().openNavigation()
        val watcher = CoroutineScope(Dispatchers.Unconfined).launch {
            navigation.stacks.collect { if (it.entries.size in 2..4) navigation.shown<Probe>().send(Intent.Push) }
        }
        navigation.shown<Probe>().send(Intent.Push)
        watcher.cancel()
        assertEquals(5, navigation.stacks.value.entries.size)
    }
}

private fun Suite.navigation() {
    test("a Store survives its view, and runs while any view shows it") {
        val navigation = engine().openNavigation()
        val probe = navigation.stacks.value.entries[0].screen as Probe
        val old = probe.attach()
        probe.await { it.starts == 1L }
        val new = probe.attach()
        repeat(2) { old.close() }
        navigation.setOnline(false)
        assertEquals(listOf("wentOffline"), probe.state.value.signals)
        new.close()
        navigation.setOnline(true)
        assertEquals(listOf("wentOffline"), probe.state.value.signals)
        assertSame(probe, navigation.shown<Probe>())
        probe.await { it.starts == 2L }
        navigation.setForeground(false)
        navigation.setForeground(true)
        assertEquals(listOf("wentOffline", "cameOnline", "enteredForeground"), probe.state.value.signals)
    }
    test("routes open a stack, which another engine restores") {
        val navigation = engine().openNavigation()
        assertFalse(navigation.open(listOf(Route.Probe(7))))
        assertFalse(navigation.open("fixture://nowhere"))
        assertTrue(navigation.open(listOf(100L, 1L, 2L, 3L).map(Route::Probe)))
        navigation.backTo(navigation.stacks.value.entries[2].id)
        val restored = engine().openNavigation(navigation.save()).stacks.value
        assertEquals(listOf("First" to 1, "Second" to 3), restored.tabs.map { it.title to it.entries.size })
        assertEquals(navigation.stacks.value.entries.map { it.id }, restored.entries.map { it.id })
        assertEquals(1, engine().openNavigation("{damaged").stacks.value.entries.size)
    }
    test("10,000 screens opened and closed leave no handle and no thread") {
        val navigation = engine().openNavigation()
        val root = navigation.shown<Probe>()
        val (handles, threads) = library.handleCount to Thread.activeCount()
        repeat(10_000) {
            root.send(Intent.Push)
            val screen = navigation.shown<Probe>()
            if (it % 100 == 0) screen.await { state -> state.starts == 1L }
            if (it == 0) assertEquals(handles + 1, library.handleCount)
            navigation.back()
        }
        assertEquals(handles, library.handleCount)
        assertTrue(Thread.activeCount() <= threads)
    }
}

private fun Suite.misuse() {
    test("what is closed ignores its views, and refuses anything new") {
        val engine = engine()
        val navigation = engine.openNavigation()
        navigation.shown<Probe>().send(Intent.Push)
        val closed = navigation.shown<Probe>()
        navigation.back()
        closed.send(Intent.Push)
        assertEquals(1, navigation.stacks.value.entries.size)
        engine.close()
        closed.send(Intent.Push)
        closed.attach().close()
        navigation.selectTab(1)
        assertEquals(emptyList(), navigation.stacks.value.entries)
        assertFailsWith<TandemException> { navigation.save() }
        assertFailsWith<TandemException> { engine.openNavigation() }
        assertFailsWith<TandemException> { engine.file(Picture("${server.url}/a", null)) }
    }
    test("a malformed message is an exception, and the engine carries on") {
        val probe = probe()
        for (text in listOf("", "{", "[]", """{"close":{}}""", "[".repeat(100_000))) {
            assertFailsWith<TandemException> { library.bridge.call(text.toByteArray()) }
        }
        assertFailsWith<TandemException> { probe.send(Intent.Request("GET", "", null, 1)) }
        assertFailsWith<TandemException> { Probe.State.parse("""{"starts": "one"}""") }
        probe.send(Intent.Show(specimen))
        assertEquals(specimen, probe.state.value.specimen)
    }
    test("a call from another thread is an exception") {
        val probe = probe()
        withContext(Dispatchers.IO) { assertFailsWith<IllegalStateException> { probe.send(Intent.Push) } }
    }
    test("an engine that cannot be made says why") {
        val error = assertFailsWith<TandemException> { engine(Host(directory, mapOf("refuse" to "a reason"))) }
        assertContains(error.message.orEmpty(), "a reason")
    }
    test("bindings from other Swift source are refused at load") {
        val stale = object : Bindings<FixtureScreen, Route> by FixtureBindings {
            override val fingerprint = "other"
        }
        val error = assertFailsWith<TandemException> { library.open(stale, Host(directory)) }
        assertContains(error.message.orEmpty(), "does not match the Kotlin bindings")
    }
}
