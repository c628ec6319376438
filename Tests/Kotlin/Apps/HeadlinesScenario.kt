package tandem.headlines

import org.json.JSONObject
import tandem.runtime.Codec
import tandem.runtime.Host
import tandem.runtime.HttpResponse
import tandem.runtime.Store
import tandem.runtime.Transport
import tandem.runtime.parse
import tandem.testing.Suite
import tandem.testing.await
import tandem.testing.back
import tandem.testing.eventually
import tandem.testing.shown
import java.io.File
import java.net.URI
import kotlin.test.assertEquals
import kotlin.test.assertTrue
import kotlin.test.fail

/** A screen with its generated codecs, so that the scenario's JSON passes through the Kotlin types. */
private class Player<State, Intent>(
    val store: Store<State, Intent>,
    val states: Codec<State>,
    val intents: Codec<Intent>,
) {
    fun send(json: String) = store.send(intents.parse(json))

    suspend fun reach(json: String) {
        val expected = states.parse(json)
        store.await { it == expected }
    }
}

private fun player(screen: HeadlinesScreen) = when (screen) {
    is SidebarScreen -> Player(screen, SidebarScreen.State, SidebarScreen.Intent)
    is TimelineScreen -> Player(screen, TimelineScreen.State, TimelineScreen.Intent)
    is SearchScreen -> Player(screen, SearchScreen.State, SearchScreen.Intent)
    is ArticleScreen -> Player(screen, ArticleScreen.State, ArticleScreen.Intent)
    is AddFeedScreen -> Player(screen, AddFeedScreen.State, AddFeedScreen.Intent)
    else -> fail("The scenario does not visit $screen")
}

fun Suite.scenario() = test("the scenario gives the States that it gives through Swift") {
    val scenario = JSONObject(File("Tests/Scenarios/headlines.json").readText())
    val states = File("Tests/Scenarios/headlines.states.jsonl").readLines()
    val steps = scenario.getJSONArray("steps")
    assertEquals(steps.length(), states.size)
    val transport = Transport { request, _ ->
        HttpResponse(200, emptyMap(), scenario.getJSONObject("replies").getString(URI(request.url).path).toByteArray())
    }
    val host = Host(directory, mapOf("url" to "http://127.0.0.1/v2"), transport, secretsWithKey())
    val navigation = library.open(HeadlinesBindings, host).closedAtEnd().openNavigation()
    for ((index, state) in states.withIndex()) {
        val step = steps.getJSONObject(index)
        val before = navigation.stacks.value.entries.last()
        if (step.has("link")) assertTrue(navigation.open(step.getString("link")))
        if (step.has("back")) navigation.back()
        if (step.has("send")) {
            val row = (before.screen as? TimelineScreen)?.state?.value?.list?.rows?.firstOrNull()
            player(before.screen).send(step.get("send").toString().replace("FIRST_ROW", row?.id.orEmpty()))
        }
        if (step.optBoolean("movesLater")) eventually { navigation.stacks.value.entries.last().id != before.id }
        player(navigation.shown()).reach(state)
    }
}
