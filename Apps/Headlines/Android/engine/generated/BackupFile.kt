// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.Codecs
import tandem.runtime.Fields
import tandem.runtime.jsonOf

/** A backup that waits for the user to save it somewhere. It is deleted when Settings closes. */
data class BackupFile(
    /** Where it is on this device. */
    val path: String,
    /** The name to save it under. */
    val name: String,
    /** Its size, such as "12 MB". */
    val size: String,
) {
    companion object : Codec<BackupFile> {
        override fun decode(json: Any?): BackupFile {
            val fields = Fields(json)
            return BackupFile(
                fields["path", Codecs.string],
                fields["name", Codecs.string],
                fields["size", Codecs.string],
            )
        }

        override fun encode(value: BackupFile): Any {
            return jsonOf(
                "path" to Codecs.string.encode(value.path),
                "name" to Codecs.string.encode(value.name),
                "size" to Codecs.string.encode(value.size),
            )
        }
    }
}
