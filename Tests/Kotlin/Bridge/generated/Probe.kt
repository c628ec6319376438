// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.fixture

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.ScreenPort
import tandem.runtime.Secret
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** Shows whatever it is sent, and whatever its host answers. */
class Probe internal constructor(port: ScreenPort) :
    Store<Probe.State, Probe.Intent>(port, Probe.State, Probe.Intent),
    FixtureScreen {
    /** Everything that a user can do. */
    sealed interface Intent {
        data class Show(
            val value: Specimen,
        ) : Probe.Intent

        data class ShowText(
            val value: ByteArray,
        ) : Probe.Intent

        data class Announce(
            val value: String,
        ) : Probe.Intent

        data object Push : Probe.Intent

        data class Request(
            val method: String,
            val url: String,
            val body: ByteArray? = null,
            val limit: Long,
        ) : Probe.Intent

        data object Cancel : Probe.Intent

        data class SaveSecret(
            val value: Secret? = null,
        ) : Probe.Intent

        data object MeasureSecret : Probe.Intent

        companion object : Codec<Probe.Intent> {
            override fun decode(json: Any?): Probe.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "show" -> Show(
                        fields["_0", Specimen],
                    )
                    "showText" -> ShowText(
                        fields["_0", Codecs.bytes],
                    )
                    "announce" -> Announce(
                        fields["_0", Codecs.string],
                    )
                    "push" -> Push
                    "request" -> Request(
                        fields["method", Codecs.string],
                        fields["url", Codecs.string],
                        fields["body", Codecs.optional(Codecs.bytes)],
                        fields["limit", Codecs.long],
                    )
                    "cancel" -> Cancel
                    "saveSecret" -> SaveSecret(
                        fields["_0", Codecs.optional(Codecs.secret)],
                    )
                    "measureSecret" -> MeasureSecret
                    else -> throw TandemException("Probe.Intent has no case $name.")
                }
            }

            override fun encode(value: Probe.Intent): Any {
                return when (value) {
                    is Show -> caseOf(
                        "show",
                        "_0" to Specimen.encode(value.value),
                    )
                    is ShowText -> caseOf(
                        "showText",
                        "_0" to Codecs.bytes.encode(value.value),
                    )
                    is Announce -> caseOf(
                        "announce",
                        "_0" to Codecs.string.encode(value.value),
                    )
                    is Push -> caseOf("push")
                    is Request -> caseOf(
                        "request",
                        "method" to Codecs.string.encode(value.method),
                        "url" to Codecs.string.encode(value.url),
                        "body" to Codecs.optional(Codecs.bytes).encode(value.body),
                        "limit" to Codecs.long.encode(value.limit),
                    )
                    is Cancel -> caseOf("cancel")
                    is SaveSecret -> caseOf(
                        "saveSecret",
                        "_0" to Codecs.optional(Codecs.secret).encode(value.value),
                    )
                    is MeasureSecret -> caseOf("measureSecret")
                }
            }
        }
    }

    /** Everything that a view draws. */
    data class State(
        val specimen: Specimen? = null,
        val outcome: String? = null,
        val starts: Long,
        val signals: List<String>,
    ) {
        companion object : Codec<Probe.State> {
            override fun decode(json: Any?): Probe.State {
                val fields = Fields(json)
                return Probe.State(
                    fields["specimen", Codecs.optional(Specimen)],
                    fields["outcome", Codecs.optional(Codecs.string)],
                    fields["starts", Codecs.long],
                    fields["signals", Codecs.list(Codecs.string)],
                )
            }

            override fun encode(value: Probe.State): Any {
                return jsonOf(
                    "specimen" to Codecs.optional(Specimen).encode(value.specimen),
                    "outcome" to Codecs.optional(Codecs.string).encode(value.outcome),
                    "starts" to Codecs.long.encode(value.starts),
                    "signals" to Codecs.list(Codecs.string).encode(value.signals),
                )
            }
        }
    }
}
