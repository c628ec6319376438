// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.LoadStatus
import tandem.runtime.ScreenPort
import tandem.runtime.Secret
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** Signs in to a self-hosted reader that offers the Fever API. */
class SignInScreen internal constructor(port: ScreenPort) :
    Store<SignInScreen.State, SignInScreen.Intent>(port, SignInScreen.State, SignInScreen.Intent),
    HeadlinesScreen {
    /** What the user does in the form. */
    sealed interface Intent {
        /** Gave the server's address, a user name and a password. */
        data class Submitted(
            val server: String,
            val user: String,
            val password: Secret,
        ) : SignInScreen.Intent

        /** Closed the form. */
        data object Cancelled : SignInScreen.Intent

        companion object : Codec<SignInScreen.Intent> {
            override fun decode(json: Any?): SignInScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "submitted" -> Submitted(
                        fields["server", Codecs.string],
                        fields["user", Codecs.string],
                        fields["password", Codecs.secret],
                    )
                    "cancelled" -> Cancelled
                    else -> throw TandemException("SignInScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: SignInScreen.Intent): Any {
                return when (value) {
                    is Submitted -> caseOf(
                        "submitted",
                        "server" to Codecs.string.encode(value.server),
                        "user" to Codecs.string.encode(value.user),
                        "password" to Codecs.secret.encode(value.password),
                    )
                    is Cancelled -> caseOf("cancelled")
                }
            }
        }
    }

    /** What the form shows. */
    data class State(
        /** The server of the account that has to sign in again, or a blank. */
        val server: String,
        /** That account's user name, or a blank. */
        val user: String,
        /** How signing in stands. */
        val status: LoadStatus,
    ) {
        companion object : Codec<SignInScreen.State> {
            override fun decode(json: Any?): SignInScreen.State {
                val fields = Fields(json)
                return SignInScreen.State(
                    fields["server", Codecs.string],
                    fields["user", Codecs.string],
                    fields["status", LoadStatus],
                )
            }

            override fun encode(value: SignInScreen.State): Any {
                return jsonOf(
                    "server" to Codecs.string.encode(value.server),
                    "user" to Codecs.string.encode(value.user),
                    "status" to LoadStatus.encode(value.status),
                )
            }
        }
    }
}
