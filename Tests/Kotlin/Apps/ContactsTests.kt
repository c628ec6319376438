package tandem.contacts

import org.json.JSONArray
import tandem.contacts.PeopleScreen.Intent
import tandem.runtime.Host
import tandem.runtime.ListIntent
import tandem.runtime.LoadStatus
import tandem.runtime.jsonOf
import tandem.testing.Suite
import tandem.testing.TestScope
import tandem.testing.await
import tandem.testing.back
import tandem.testing.query
import tandem.testing.reply
import tandem.testing.shown
import kotlin.test.assertEquals
import kotlin.test.assertTrue

private fun TestScope.engine() = library.open(
    ContactsBindings,
    Host(directory, mapOf("url" to server.url)),
).closedAtEnd()

private fun TestScope.servePeople() = server.on("/") {
    val page = (1..110).chunked(query("results")!!.toInt()).getOrNull(query("page")!!.toInt() - 1).orEmpty()
    val people = page.map {
        jsonOf("login" to jsonOf("uuid" to "p$it"), "name" to jsonOf("first" to "Zoë", "last" to "N$it"), "nat" to "NZ")
    }
    reply(jsonOf("results" to JSONArray(people)))
}

fun main() {
    Suite("ContactsJNI").apply {
        test("people page in, and a favourite shows on every screen") {
            servePeople()
            val navigation = engine().openNavigation()
            val people = navigation.shown<PeopleScreen>()
            people.await { it.list.rows.size == 100 && it.list.refresh == LoadStatus.Idle }
            people.send(Intent.List(ListIntent.Scrolled("p100")))
            people.await { it.list.rows.last().id == "p110" }
            people.send(Intent.Opened("p105"))
            val person = navigation.shown<PersonScreen>()
            assertEquals("Zoë N105" to "🇳🇿", person.await { it.isLoaded }.run { name to flag })
            person.send(PersonScreen.Intent.ToggledFavourite)
            person.await { it.isFavourite }
            navigation.back()
            navigation.selectTab(1)
            navigation.shown<PeopleScreen>().await { state -> state.list.rows.map { it.id } == listOf("p105") }
        }
        test("search and deep links work with the server gone") {
            servePeople()
            engine().use { it.openNavigation().shown<PeopleScreen>().await { state -> state.list.rows.size == 100 } }
            server.close()
            val navigation = engine().openNavigation()
            val people = navigation.shown<PeopleScreen>()
            people.send(Intent.Typed("zoe n42"))
            people.await { state -> state.list.rows.map { it.id } == listOf("p42") }
            assertTrue(navigation.open("contacts://people/p7"))
            navigation.shown<PersonScreen>().await { it.name == "Zoë N7" }
        }
    }.run()
}
