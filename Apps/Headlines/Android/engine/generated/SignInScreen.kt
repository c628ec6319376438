// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.FailureKind
import tandem.runtime.Fields
import tandem.runtime.LoadStatus
import tandem.runtime.ScreenPort
import tandem.runtime.Secret
import tandem.runtime.Store
import tandem.runtime.TandemException
import tandem.runtime.caseOf
import tandem.runtime.jsonOf

/** Signs in to a self-hosted reader. */
class SignInScreen internal constructor(port: ScreenPort) :
    Store<SignInScreen.State, SignInScreen.Intent>(port, SignInScreen.State, SignInScreen.Intent),
    HeadlinesScreen {
    /** What the user does in the form. */
    sealed interface Intent {
        /**
         * Gave the server's address, a user name and a password, for its Fever API. Superseded by
         * `submittedOver`.
         */
        data class Submitted(
            val server: String,
            val user: String,
            val password: Secret,
        ) : SignInScreen.Intent

        /** Closed the form. */
        data object Cancelled : SignInScreen.Intent

        /** Chose an API, and gave the server's address, a user name and a password. */
        data class SubmittedOver(
            val api: String,
            val server: String,
            val user: String,
            val password: Secret,
        ) : SignInScreen.Intent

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
                    "submittedOver" -> SubmittedOver(
                        fields["api", Codecs.string],
                        fields["server", Codecs.string],
                        fields["user", Codecs.string],
                        fields["password", Codecs.secret],
                    )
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
                    is SubmittedOver -> caseOf(
                        "submittedOver",
                        "api" to Codecs.string.encode(value.api),
                        "server" to Codecs.string.encode(value.server),
                        "user" to Codecs.string.encode(value.user),
                        "password" to Codecs.secret.encode(value.password),
                    )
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
        /** The kind of failure, while that has failed. */
        val failureKind: FailureKind? = null,
        /** The APIs to choose from. */
        val apis: List<SyncAPI>,
        /** The ID of the one to begin with: that account's, or else the first. */
        val api: String,
    ) {
        companion object : Codec<SignInScreen.State> {
            override fun decode(json: Any?): SignInScreen.State {
                val fields = Fields(json)
                return SignInScreen.State(
                    fields["server", Codecs.string],
                    fields["user", Codecs.string],
                    fields["status", LoadStatus],
                    fields["failureKind", Codecs.optional(FailureKind)],
                    fields["apis", Codecs.list(SyncAPI)],
                    fields["api", Codecs.string],
                )
            }

            override fun encode(value: SignInScreen.State): Any {
                return jsonOf(
                    "server" to Codecs.string.encode(value.server),
                    "user" to Codecs.string.encode(value.user),
                    "status" to LoadStatus.encode(value.status),
                    "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
                    "apis" to Codecs.list(SyncAPI).encode(value.apis),
                    "api" to Codecs.string.encode(value.api),
                )
            }
        }
    }
}
