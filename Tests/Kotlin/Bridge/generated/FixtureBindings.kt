// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.fixture

import tandem.runtime.AnyStore
import tandem.runtime.Bindings
import tandem.runtime.ScreenPort

/** Any screen of Fixture. A `when` over it must name every screen. */
sealed interface FixtureScreen : AnyStore

/** What `Library.open` needs to know of Fixture. */
object FixtureBindings : Bindings<FixtureScreen, FixtureCoordinator.Route> {
    override val routes = FixtureCoordinator.Route

    override val fingerprint = "834912651780a839"

    override fun screen(name: String, port: ScreenPort): FixtureScreen? = when (name) {
        "Probe" -> Probe(port)
        else -> null
    }
}
