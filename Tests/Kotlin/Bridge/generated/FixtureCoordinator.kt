// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.fixture

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.TandemException
import tandem.runtime.caseOf

object FixtureCoordinator {
    /** The places in this flow, as data. */
    sealed interface Route {
        data class Probe(
            val depth: Long,
        ) : FixtureCoordinator.Route

        companion object : Codec<FixtureCoordinator.Route> {
            override fun decode(json: Any?): FixtureCoordinator.Route {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "probe" -> Probe(
                        fields["depth", Codecs.long],
                    )
                    else -> throw TandemException("FixtureCoordinator.Route has no case $name.")
                }
            }

            override fun encode(value: FixtureCoordinator.Route): Any {
                return when (value) {
                    is Probe -> caseOf(
                        "probe",
                        "depth" to Codecs.long.encode(value.depth),
                    )
                }
            }
        }
    }
}
