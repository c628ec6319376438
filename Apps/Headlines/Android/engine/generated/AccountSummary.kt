// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import java.time.Instant
import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.FailureKind
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** The signed-in account. */
data class AccountSummary(
    /** Who is signed in, and where. */
    val title: String,
    /** When it last synced. */
    val syncedAt: Instant? = null,
    /** How many edits wait to be sent, or why syncing failed. */
    val notice: String? = null,
    /** Whether the server no longer accepts the password, so that the way to sign in should be offered. */
    val needsSignIn: Boolean,
    /** The edits that the server has refused for good. */
    val refusals: List<String>,
    /** The kind of failure, if the last sync failed. */
    val failureKind: FailureKind? = null,
) {
    companion object : Codec<AccountSummary> {
        override fun decode(json: Any?): AccountSummary {
            val fields = Fields(json)
            return AccountSummary(
                fields["title", Codecs.string],
                fields["syncedAt", Codecs.optional(Codecs.instant)],
                fields["notice", Codecs.optional(Codecs.string)],
                fields["needsSignIn", Codecs.boolean],
                fields["refusals", Codecs.list(Codecs.string)],
                fields["failureKind", Codecs.optional(FailureKind)],
            )
        }

        override fun encode(value: AccountSummary): Any {
            return jsonOf(
                "title" to Codecs.string.encode(value.title),
                "syncedAt" to Codecs.optional(Codecs.instant).encode(value.syncedAt),
                "notice" to Codecs.optional(Codecs.string).encode(value.notice),
                "needsSignIn" to Codecs.boolean.encode(value.needsSignIn),
                "refusals" to Codecs.list(Codecs.string).encode(value.refusals),
                "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
            )
        }
    }
}
