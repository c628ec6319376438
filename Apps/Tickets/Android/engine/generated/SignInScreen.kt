// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.tickets

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.FormField
import tandem.runtime.LoadStatus
import tandem.runtime.ScreenPort
import tandem.runtime.Secret
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** Asks for a server, a repository and a token. */
class SignInScreen internal constructor(port: ScreenPort) :
    Store<SignInScreen.State, SignInScreen.Intent>(port, SignInScreen.State, SignInScreen.Intent),
    AnyTicketsScreen {
    /** What the user can do. */
    sealed interface Intent {
        /** Changed the server's address. */
        data class TypedServer(
            val text: String,
        ) : SignInScreen.Intent

        /** Changed the repository. */
        data class TypedRepository(
            val text: String,
        ) : SignInScreen.Intent

        /** Asked to sign in. */
        data class Submitted(
            val token: Secret,
        ) : SignInScreen.Intent

        /** Left the sheet. */
        data object Cancelled : SignInScreen.Intent

        companion object : Codec<SignInScreen.Intent> {
            override fun decode(json: Any?): SignInScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "typedServer" -> TypedServer(
                        fields["text", Codecs.string],
                    )
                    "typedRepository" -> TypedRepository(
                        fields["text", Codecs.string],
                    )
                    "submitted" -> Submitted(
                        fields["token", Codecs.secret],
                    )
                    "cancelled" -> Cancelled
                    else -> throw TandemException("SignInScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: SignInScreen.Intent): Any {
                return when (value) {
                    is TypedServer -> caseOf(
                        "typedServer",
                        "text" to Codecs.string.encode(value.text),
                    )
                    is TypedRepository -> caseOf(
                        "typedRepository",
                        "text" to Codecs.string.encode(value.text),
                    )
                    is Submitted -> caseOf(
                        "submitted",
                        "token" to Codecs.secret.encode(value.token),
                    )
                    is Cancelled -> caseOf("cancelled")
                }
            }
        }
    }

    /** What the view draws. */
    data class State(
        /** The server's address. */
        val server: FormField,
        /** The repository, as OWNER/NAME. */
        val repository: FormField,
        /** Where to get a token. */
        val tokenHint: String,
        /** Whether it is a sheet over an account whose token the server no longer takes. */
        val isAgain: Boolean,
        /** How signing in stands. */
        val status: LoadStatus,
    ) {
        companion object : Codec<SignInScreen.State> {
            override fun decode(json: Any?): SignInScreen.State {
                val fields = Fields(json)
                return SignInScreen.State(
                    fields["server", FormField],
                    fields["repository", FormField],
                    fields["tokenHint", Codecs.string],
                    fields["isAgain", Codecs.boolean],
                    fields["status", LoadStatus],
                )
            }

            override fun encode(value: SignInScreen.State): Any {
                return jsonOf(
                    "server" to FormField.encode(value.server),
                    "repository" to FormField.encode(value.repository),
                    "tokenHint" to Codecs.string.encode(value.tokenHint),
                    "isAgain" to Codecs.boolean.encode(value.isAgain),
                    "status" to LoadStatus.encode(value.status),
                )
            }
        }
    }
}
