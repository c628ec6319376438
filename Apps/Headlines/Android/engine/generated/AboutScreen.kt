// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.ScreenPort
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** The version, what leaves the device, and the licences of what the app is made of. */
class AboutScreen internal constructor(port: ScreenPort) :
    Store<AboutScreen.State, AboutScreen.Intent>(port, AboutScreen.State, AboutScreen.Intent),
    HeadlinesScreen {
    /** What the user does in About. */
    sealed interface Intent {
        /** Closed it. */
        data object Closed : AboutScreen.Intent

        companion object : Codec<AboutScreen.Intent> {
            override fun decode(json: Any?): AboutScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "closed" -> Closed
                    else -> throw TandemException("AboutScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: AboutScreen.Intent): Any {
                return when (value) {
                    is Closed -> caseOf("closed")
                }
            }
        }
    }

    /** What About shows. */
    data class State(
        /** Such as "Headlines 1.0". */
        val version: String,
        /** What leaves the device, a paragraph each. */
        val privacy: List<String>,
        /** The notices that must go with the app. */
        val licences: List<Licence>,
    ) {
        companion object : Codec<AboutScreen.State> {
            override fun decode(json: Any?): AboutScreen.State {
                val fields = Fields(json)
                return AboutScreen.State(
                    fields["version", Codecs.string],
                    fields["privacy", Codecs.list(Codecs.string)],
                    fields["licences", Codecs.list(Licence)],
                )
            }

            override fun encode(value: AboutScreen.State): Any {
                return jsonOf(
                    "version" to Codecs.string.encode(value.version),
                    "privacy" to Codecs.list(Codecs.string).encode(value.privacy),
                    "licences" to Codecs.list(Licence).encode(value.licences),
                )
            }
        }
    }
}
