package tandem.headlines

import kotlinx.coroutines.flow.first
import org.json.JSONArray
import tandem.headlines.TimelineScreen.Intent
import tandem.runtime.Host
import tandem.runtime.InMemorySecretStore
import tandem.runtime.ListIntent
import tandem.runtime.LoadStatus
import tandem.runtime.Presentation
import tandem.runtime.Secret
import tandem.runtime.SecretStore
import tandem.runtime.jsonOf
import tandem.testing.Suite
import tandem.testing.TestScope
import tandem.testing.await
import tandem.testing.back
import tandem.testing.eventually
import tandem.testing.query
import tandem.testing.reply
import tandem.testing.shown
import java.time.Instant
import java.util.Base64
import java.util.concurrent.CountDownLatch
import kotlin.test.assertEquals
import kotlin.test.assertNotNull
import kotlin.test.assertSame
import kotlin.test.assertTrue

private const val KEY_NAME = "newsapi-key"
private const val TOP = "headlines://headlines/general"

fun secretsWithKey() = InMemorySecretStore().apply { write(KEY_NAME, Secret("key")) }

fun TestScope.engine(secrets: SecretStore = secretsWithKey()) =
    library.open(
        HeadlinesBindings,
        Host(directory, mapOf("url" to "${server.url}/v2"), secrets = secrets),
    ).closedAtEnd()

/** Serves top headlines, the highest number first. */
private fun TestScope.serveNews(newest: () -> Int = { 50 }) = server.on("/v2/top-headlines") {
    if (requestHeaders.getFirst("X-Api-Key") != "key") return@on reply("""{"status":"error"}""", 401)
    val numbers = (newest() downTo 1).toList()
    val page = numbers.chunked(query("pageSize")!!.toInt()).getOrNull((query("page") ?: "1").toInt() - 1).orEmpty()
    val articles = page.map {
        jsonOf(
            "source" to jsonOf("name" to "The Post"),
            "title" to "Story $it 🗞️",
            "description" to "About $it.",
            "url" to "${server.url}/story/$it",
            "publishedAt" to Instant.ofEpochSecond(1_700_000_000L + it * 60).toString(),
        )
    }
    reply(jsonOf("status" to "ok", "totalResults" to numbers.size, "articles" to JSONArray(articles)))
}

private suspend fun TimelineScreen.settled() =
    await { it.list.rows.isNotEmpty() && it.list.refresh == LoadStatus.Idle }.list.rows

fun main() {
    Suite("HeadlinesJNI").apply {
        reading()
        stepping()
        flows()
        scenario()
        backgroundWork()
        device()
    }.run()
}

private fun Suite.reading() {
    test("stored headlines show while the server is slow, and fresh ones follow") {
        val gate = CountDownLatch(1)
        val replies = iterator {
            yield(5)
            gate.await()
            while (true) yield(6)
        }
        serveNews { synchronized(replies, replies::next) }
        engine().use { it.openNavigation().apply { open(TOP) }.shown<TimelineScreen>().settled() }
        val timeline = engine().openNavigation().apply { open(TOP) }.shown<TimelineScreen>()
        timeline.settled()
        timeline.send(Intent.List(ListIntent.Refresh))
        val stored = timeline.state.value.list
        assertEquals("Story 5 🗞️" to LoadStatus.Loading, stored.rows[0].title to stored.refresh)
        gate.countDown()
        timeline.await { it.list.rows.size == 6 && it.list.rows[0].title == "Story 6 🗞️" }
    }
    test("scrolling pages to the end, and a recreated view finds the same rows") {
        serveNews()
        val navigation = engine().openNavigation().apply { open(TOP) }
        val timeline = navigation.stacks.value.entries.last().screen as TimelineScreen
        val view = timeline.attach()
        assertEquals(20, timeline.settled().size)
        for (count in listOf(40, 50)) {
            timeline.send(Intent.List(ListIntent.Scrolled(timeline.state.value.list.rows.last().id)))
            timeline.await { it.list.rows.size == count && it.list.more == LoadStatus.Idle }
        }
        view.close()
        assertSame(timeline, navigation.shown<TimelineScreen>())
        assertEquals((50 downTo 1).map { "Story $it 🗞️" }, timeline.state.value.list.rows.map { it.title })
    }
    test("an article is the publisher's page online, the stored text offline, and read after Back") {
        serveNews()
        val navigation = engine().openNavigation().apply { open(TOP) }
        val timeline = navigation.shown<TimelineScreen>()
        timeline.send(Intent.Opened(timeline.settled()[0].id))
        val article = navigation.shown<ArticleScreen>()
        article.await { it.webViewURL == "${server.url}/story/50" }
        navigation.setOnline(false)
        val blocks = article.await { it.webViewURL == null }.content?.document?.blocks.orEmpty()
        assertEquals("About 50.", blocks.filterIsInstance<Block.Paragraph>().first().spans.single().text)
        navigation.back()
        assertNotNull(timeline.await { !it.list.rows[0].isUnread }.offline)
    }
    test("after process death with the server gone, the stack and its content come back") {
        serveNews()
        val saved = engine().use { engine ->
            val navigation = engine.openNavigation().apply { open(TOP) }
            navigation.shown<TimelineScreen>().apply { send(Intent.Opened(settled()[1].id)) }
            navigation.save()
        }
        server.close()
        val navigation = engine().openNavigation(saved)
        navigation.shown<ArticleScreen>().await { it.content?.title == "Story 49 🗞️" }
        navigation.back()
        val timeline = navigation.shown<TimelineScreen>()
        timeline.settled()
        timeline.send(Intent.List(ListIntent.Refresh))
        assertEquals(20, timeline.await { it.offline != null }.list.rows.size)
    }
    test("Undo on a message undoes marking all as read") {
        serveNews { 3 }
        val timeline = engine().openNavigation().apply { open(TOP) }.shown<TimelineScreen>()
        timeline.settled()
        timeline.send(Intent.MarkedAllRead)
        val message = timeline.messages.first()
        timeline.await { state -> state.list.rows.none { it.isUnread } }
        message.performAction()
        timeline.await { state -> state.list.rows.all { it.isUnread } }
    }
}

private fun Suite.stepping() = test("with 2,000 feeds, going to the next article sends a few kilobytes") {
    server.on("/") {
        val item = "<item><title>From $requestURI</title><description>Some text.</description></item>"
        reply("<rss><channel><title>Feed $requestURI</title>$item</channel></rss>")
    }
    val navigation = engine().openNavigation().apply { open("/add") }
    val sidebar = navigation.stacks.value.entries.first().screen as SidebarScreen
    val addresses = (1..2000).joinToString("\n") { "${server.url}/$it" }
    navigation.shown<AddFeedScreen>()
        .send(AddFeedScreen.Intent.Imported(Base64.getEncoder().encodeToString(addresses.toByteArray()), false))
    eventually { navigation.stacks.value.link == "/unread" }
    sidebar.attach()
    val timeline = navigation.shown<TimelineScreen>()
    timeline.await { it.subtitle == "2000 unread" && it.list.refresh == LoadStatus.Idle }
    sidebar.await { state -> state.feeds.sumOf { it.count } == 2000L && state.jobs.isEmpty() }
    timeline.send(Intent.TappedNextUnread)
    for (unread in 1999L downTo 1920L) {
        eventually {
            (navigation.stacks.value.entries.last().screen as? ArticleScreen)?.state?.value?.isMoving == false
        }
        val article = navigation.shown<ArticleScreen>()
        sidebar.await { state -> state.feeds.sumOf { it.count } == unread }
        timeline.await { state -> state.list.rows.any { it.id == article.state.value.id && !it.isUnread } }
        if (unread == 1999L) library.bridge.largestReply = 0
        article.send(ArticleScreen.Intent.TappedNext)
    }
    assertTrue(library.bridge.largestReply < 5000, "${library.bridge.largestReply} bytes")
}

private fun Suite.flows() {
    test("the child flow that adds a feed asks for its password, and closes onto the feed") {
        server.on("/feed") {
            val login = "Basic " + Base64.getEncoder().encodeToString("ann:pä🔑".toByteArray())
            if (requestHeaders.getFirst("Authorization") != login) {
                responseHeaders.add("WWW-Authenticate", "Basic realm=\"feed\"")
                return@on reply("", 401)
            }
            reply("<rss><channel><title>Private</title><item><title>Hello</title></item></channel></rss>")
        }
        val navigation = engine().openNavigation()
        navigation.shown<SidebarScreen>().send(SidebarScreen.Intent.TappedAddFeed)
        assertEquals(Presentation.MODAL, navigation.stacks.value.entries.last().presentation)
        navigation.shown<AddFeedScreen>().send(AddFeedScreen.Intent.Submitted("${server.url}/feed", ""))
        eventually { navigation.stacks.value.entries.size == 3 }
        navigation.shown<FeedPasswordScreen>().send(FeedPasswordScreen.Intent.Submitted("ann", Secret("pä🔑")))
        eventually { navigation.stacks.value.entries.size == 2 }
        assertEquals(listOf("Hello"), navigation.shown<TimelineScreen>().settled().map { it.title })
    }
    test("a key entered in Settings goes to the host's store, and into no file") {
        val secrets = InMemorySecretStore()
        val navigation = engine(secrets).openNavigation()
        assertTrue(navigation.open(listOf(HeadlinesCoordinator.Route.Sidebar, HeadlinesCoordinator.Route.Settings)))
        val settings = navigation.shown<SettingsScreen>()
        settings.await { it.isLoaded }
        settings.send(SettingsScreen.Intent.EnteredKey(Secret("open-sesame")))
        settings.messages.first()
        assertEquals("open-sesame", secrets.read(KEY_NAME)?.reveal())
        assertEquals(emptyList(), directory.walk().filter { it.isFile && "open-sesame" in it.readText() }.toList())
    }
    test("emoji and NUL typed into search come back intact") {
        val search = engine().openNavigation().apply { open("/search") }.shown<SearchScreen>()
        search.send(SearchScreen.Intent.Typed("a\u0000b 👩‍👩‍👧"))
        assertEquals("a\u0000b 👩‍👩‍👧", search.await { it.list.isLoaded }.text)
    }
}
