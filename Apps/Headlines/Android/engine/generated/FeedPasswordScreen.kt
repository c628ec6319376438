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

/** Asks for the user name and password of a feed that is being added. */
class FeedPasswordScreen internal constructor(port: ScreenPort) :
    Store<FeedPasswordScreen.State, FeedPasswordScreen.Intent>(port, FeedPasswordScreen.State, FeedPasswordScreen.Intent),
    HeadlinesScreen {
    /** What the user does in the form. */
    sealed interface Intent {
        /** Gave the user name and password. */
        data class Submitted(
            val user: String,
            val password: Secret,
        ) : FeedPasswordScreen.Intent

        companion object : Codec<FeedPasswordScreen.Intent> {
            override fun decode(json: Any?): FeedPasswordScreen.Intent {
                val (name, fields) = Fields(json).case()
                return when (name) {
                    "submitted" -> Submitted(
                        fields["user", Codecs.string],
                        fields["password", Codecs.secret],
                    )
                    else -> throw TandemException("FeedPasswordScreen.Intent has no case $name.")
                }
            }

            override fun encode(value: FeedPasswordScreen.Intent): Any {
                return when (value) {
                    is Submitted -> caseOf(
                        "submitted",
                        "user" to Codecs.string.encode(value.user),
                        "password" to Codecs.secret.encode(value.password),
                    )
                }
            }
        }
    }

    /** What the form shows. */
    data class State(
        /** The feed that asks. */
        val address: String,
        /** How adding it stands. */
        val status: LoadStatus,
        /** The kind of failure, while that has failed. */
        val failureKind: FailureKind? = null,
    ) {
        companion object : Codec<FeedPasswordScreen.State> {
            override fun decode(json: Any?): FeedPasswordScreen.State {
                val fields = Fields(json)
                return FeedPasswordScreen.State(
                    fields["address", Codecs.string],
                    fields["status", LoadStatus],
                    fields["failureKind", Codecs.optional(FailureKind)],
                )
            }

            override fun encode(value: FeedPasswordScreen.State): Any {
                return jsonOf(
                    "address" to Codecs.string.encode(value.address),
                    "status" to LoadStatus.encode(value.status),
                    "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
                )
            }
        }
    }
}
