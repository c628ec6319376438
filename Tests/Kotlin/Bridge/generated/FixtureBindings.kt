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

    override val types = mapOf<String, String>(
        "BridgeFixture.FixtureCoordinator.Route" to "probe: (depth: Int)",
        "BridgeFixture.Probe.Intent" to "show: Specimen; showText: Data; announce: String; push; request: (method: String, url: URL, body: Optional<Data>, limit: Int); cancel; saveSecret: Optional<Secret>; measureSecret",
        "BridgeFixture.Probe.State" to "specimen: Optional<Specimen>; outcome: Optional<String>; starts: Int; signals: Array<String>",
        "BridgeFixture.Specimen" to "text: String; number: Int; small: Int32; ratio: Double; isOn: Bool; date: Optional<Date>; address: Optional<URL>; uuid: Optional<UUID>; gaps: Array<Optional<String>>; counts: Dictionary<String, Array<Int>>; size: Size; shape: Shape; object: Empty; picture: Optional<Picture>",
        "BridgeFixture.Specimen.Empty" to "",
        "BridgeFixture.Specimen.Shape" to "default; list: Array<Shape>; string: String; pair: (Int, second: Optional<Shape>); range: (in: Double, scale: Float)",
        "BridgeFixture.Specimen.Size" to "small; extraLarge",
        "TandemScreens.Picture" to "url: String; trustedHost: Optional<String>; referrer: Optional<String>",
    )

    override fun screen(name: String, port: ScreenPort): FixtureScreen? = when (name) {
        "Probe" -> Probe(port)
        else -> null
    }
}
