// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.FailureKind
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/**
 * Long work that is under way or has ended. It belongs to the engine, and goes on whichever screen is
 * open.
 */
data class JobRow(
    /** What to send to stop it, or to dismiss its result. */
    val id: String,
    /** What is being done, such as "Downloading", or how it went. */
    val title: String,
    /** Whether it can be stopped. Otherwise it can be dismissed. */
    val isRunning: Boolean,
    /** How many steps are done. */
    val done: Long,
    /** How many there are; 0 until that is known. */
    val total: Long,
    /** A line for each of the first things that failed, and one that counts the rest. */
    val failures: List<String>,
    /** The kind of the first failure. */
    val failureKind: FailureKind? = null,
) {
    companion object : Codec<JobRow> {
        override fun decode(json: Any?): JobRow {
            val fields = Fields(json)
            return JobRow(
                fields["id", Codecs.string],
                fields["title", Codecs.string],
                fields["isRunning", Codecs.boolean],
                fields["done", Codecs.long],
                fields["total", Codecs.long],
                fields["failures", Codecs.list(Codecs.string)],
                fields["failureKind", Codecs.optional(FailureKind)],
            )
        }

        override fun encode(value: JobRow): Any {
            return jsonOf(
                "id" to Codecs.string.encode(value.id),
                "title" to Codecs.string.encode(value.title),
                "isRunning" to Codecs.boolean.encode(value.isRunning),
                "done" to Codecs.long.encode(value.done),
                "total" to Codecs.long.encode(value.total),
                "failures" to Codecs.list(Codecs.string).encode(value.failures),
                "failureKind" to Codecs.optional(FailureKind).encode(value.failureKind),
            )
        }
    }
}
