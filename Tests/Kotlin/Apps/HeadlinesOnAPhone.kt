package tandem.headlines

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import tandem.runtime.BackgroundOutcome
import tandem.runtime.Engine
import tandem.runtime.Host
import tandem.runtime.LoadStatus
import tandem.runtime.Transport
import tandem.runtime.UrlConnectionTransport
import tandem.testing.Suite
import tandem.testing.TestScope
import tandem.testing.await
import tandem.testing.awaitShown
import tandem.testing.eventually
import tandem.testing.reply
import tandem.testing.shown
import java.time.Instant
import java.time.LocalDate
import java.time.ZoneId
import java.util.Base64
import java.util.TimeZone
import java.util.concurrent.ConcurrentLinkedQueue
import java.util.concurrent.CountDownLatch
import java.util.concurrent.atomic.AtomicInteger
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.measureTime

private typealias Headlines = Engine<HeadlinesScreen, HeadlinesCoordinator.Route>

private fun feed(vararg items: Pair<String, Instant>) = "<rss><channel><title>Feed</title>" +
    items.joinToString("") { (title, date) -> "<item><title>$title</title><pubDate>$date</pubDate></item>" } +
    "</channel></rss>"

private suspend fun Headlines.subscribe(address: String) = openNavigation().use { navigation ->
    navigation.open("/add")
    navigation.shown<AddFeedScreen>().send(AddFeedScreen.Intent.Submitted(address, ""))
    navigation.awaitShown<TimelineScreen>().await { it.list.isLoaded }
}

private suspend fun Headlines.titles(link: String) = openNavigation().use { navigation ->
    navigation.open(link)
    navigation.shown<TimelineScreen>().await { it.list.isLoaded }.list.rows.map { it.title }
}

/** A library with two feeds that have never been fetched, of which the slow one answers only once [gate] is open. */
private class TwoFeeds(private val scope: TestScope) {
    val gate = CountDownLatch(1)
    val requests = ConcurrentLinkedQueue<String>()
    val openRequestCount = AtomicInteger()

    private val transport = Transport { request, limit ->
        requests += request.url.substringAfterLast("/")
        openRequestCount.incrementAndGet()
        try {
            UrlConnectionTransport().send(request, limit)
        } finally {
            openRequestCount.decrementAndGet()
        }
    }

    suspend fun open(): Headlines = with(scope) {
        server.on("/quick") { reply(feed("Quick" to Instant.now())) }
        server.on("/slow") {
            gate.await()
            reply(feed("Slow" to Instant.now()))
        }
        val engine = library.open(HeadlinesBindings, Host(directory, transport = transport)).closedAtEnd()
        engine.openNavigation().use { navigation ->
            navigation.open("/add")
            val list = Base64.getEncoder().encodeToString("${server.url}/quick\n${server.url}/slow".toByteArray())
            navigation.shown<AddFeedScreen>().send(AddFeedScreen.Intent.Imported(list, false))
            eventually { navigation.stacks.value.link == "/unread" }
        }
        assertEquals(emptyList(), requests.toList())
        engine
    }

    /** Nothing is left running, and the next run fetches only what is missing, and finds no feed blamed. */
    suspend fun checkStoppedAndResumes(engine: Headlines) {
        eventually { openRequestCount.get() == 0 }
        delay(300)
        assertEquals(listOf("quick", "slow"), requests.sorted())
        gate.countDown()
        assertEquals(BackgroundOutcome.FINISHED, engine.workInBackground(1.minutes, isMetered = false))
        assertEquals(listOf("quick", "slow", "slow"), requests.sorted())
        assertEquals(listOf("Quick", "Slow"), engine.titles("/all").sorted())
        val sidebar = engine.openNavigation().shown<SidebarScreen>().await { it.feeds.isNotEmpty() }
        assertEquals(listOf(null, null), sidebar.feeds.map { it.problem })
    }
}

fun Suite.backgroundWork() {
    test("background work runs with no screen, keeps a deadline of two seconds, and resumes") {
        val feeds = TwoFeeds(this)
        val engine = feeds.open()
        val time = measureTime {
            assertEquals(BackgroundOutcome.UNFINISHED, engine.workInBackground(2.seconds, isMetered = false))
        }
        assertTrue(time < 2.seconds, "$time")
        feeds.checkStoppedAndResumes(engine)
    }
    test("background work stops when it is cancelled, and resumes") {
        val feeds = TwoFeeds(this)
        val engine = feeds.open()
        coroutineScope {
            val work = launch(Dispatchers.Default) { engine.workInBackground(10.minutes, isMetered = false) }
            eventually { feeds.requests.size == 2 && feeds.openRequestCount.get() == 1 }
            engine.openNavigation().use { navigation ->
                navigation.shown<SidebarScreen>().await { state -> state.feeds.any { it.count == 1L } }
            }
            work.cancelAndJoin()
        }
        feeds.checkStoppedAndResumes(engine)
    }
    test("leaving the app parks a refresh, and coming back finishes it with no failure") {
        val feeds = TwoFeeds(this)
        val engine = feeds.open()
        val navigation = engine.openNavigation()
        val sidebar = navigation.shown<SidebarScreen>()
        sidebar.send(SidebarScreen.Intent.Refreshed)
        eventually { "slow" in feeds.requests }
        navigation.setForeground(false)
        assertEquals(BackgroundOutcome.UNFINISHED, engine.finishWork(1.seconds))
        eventually { feeds.openRequestCount.get() == 0 }
        feeds.gate.countDown()
        navigation.setForeground(true)
        sidebar.await { state -> state.refresh == LoadStatus.Idle && state.feeds.map { it.count } == listOf(1L, 1L) }
    }
}

fun Suite.device() {
    for (zone in listOf("Asia/Shanghai", "Pacific/Auckland", "Europe/Berlin").map(ZoneId::of)) {
        test("Today begins at midnight in $zone, and so does a day in July") {
            val usual = TimeZone.getDefault()
            AutoCloseable { TimeZone.setDefault(usual) }.closedAtEnd()
            // The zone changes under an open engine, as it does on a flight.
            val engine = engine()
            TimeZone.setDefault(TimeZone.getTimeZone(zone))
            val today = LocalDate.now(zone).atStartOfDay(zone).toInstant()
            val july = LocalDate.of(2024, 7, 10).atStartOfDay(zone).toInstant()
            val items = listOf(today, july).flatMap { listOf("At $it" to it, "Before $it" to it.minusSeconds(1)) }
            server.on("/feed") { reply(feed(*items.toTypedArray())) }
            val rows = engine.subscribe("${server.url}/feed").list.rows
            assertEquals(listOf("Today", "Yesterday", "10 July 2024", "9 July 2024"), rows.map { it.section })
            assertEquals(listOf("At $today"), engine.titles("/today"))
        }
    }
    val titles = mapOf("windows-1251" to "Привет, мир", "Shift_JIS" to "東京の天気", "KOI8-R" to "Мир", "GB2312" to "中文")
    for ((encoding, title) in titles + ("EUC-KR" to "서울") + ("UTF-16" to "Łódź")) {
        test("a feed in $encoding reads rightly") {
            val text = "<?xml version='1.0' encoding='$encoding'?>" + feed(title to Instant.now())
            server.on("/feed") { reply(text.toByteArray(charset(encoding))) }
            assertEquals(listOf(title), engine().subscribe("${server.url}/feed").list.rows.map { it.title })
        }
    }
    test("Back leaves from the opening list, and columns show the screens nearest the top") {
        val navigation = engine().openNavigation().apply { open("/unread") }
        fun columns(count: Int) = navigation.stacks.value.columns(count).map { it.screen.javaClass.simpleName }
        val opening = navigation.stacks.value.entries.last().id
        assertTrue(navigation.stacks.value.backLeavesApp(opening))
        navigation.open("/unread/article/1")
        assertFalse(navigation.stacks.value.backLeavesApp(opening))
        assertEquals(listOf("SidebarScreen", "TimelineScreen", "ArticleScreen"), columns(3))
        assertEquals(listOf("TimelineScreen", "ArticleScreen"), columns(2))
        navigation.open("/unread/article/1/settings")
        assertEquals(listOf("SettingsScreen"), columns(3))
        navigation.open("/starred")
        assertFalse(navigation.stacks.value.backLeavesApp(opening))
    }
}
