// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.LoadStatus
import tandem.runtime.jsonOf

/** How backing up, restoring and repairing stand. They work on a library that cannot be read, too. */
data class Backups(
    /** Whether one of them is under way, or why the last failed. */
    val status: LoadStatus,
    /** What a backup holds, or what the last restore or repair did. */
    val note: String,
    /** The backup that was last made. */
    val readyFile: BackupFile? = null,
    /** Where the view copies a file that the user has chosen to restore, before it says so. */
    val incomingPath: String,
    /** A question to put to the user before restoring. */
    val restoreWarning: String? = null,
) {
    companion object : Codec<Backups> {
        override fun decode(json: Any?): Backups {
            val fields = Fields(json)
            return Backups(
                fields["status", LoadStatus],
                fields["note", Codecs.string],
                fields["readyFile", Codecs.optional(BackupFile)],
                fields["incomingPath", Codecs.string],
                fields["restoreWarning", Codecs.optional(Codecs.string)],
            )
        }

        override fun encode(value: Backups): Any {
            return jsonOf(
                "status" to LoadStatus.encode(value.status),
                "note" to Codecs.string.encode(value.note),
                "readyFile" to Codecs.optional(BackupFile).encode(value.readyFile),
                "incomingPath" to Codecs.string.encode(value.incomingPath),
                "restoreWarning" to Codecs.optional(Codecs.string).encode(value.restoreWarning),
            )
        }
    }
}
