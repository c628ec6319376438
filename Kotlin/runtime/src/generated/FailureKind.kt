// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/**
 * What kind of failure a message is about, so that a view can choose an icon or a way out without
 * reading the words.
 */
enum class FailureKind(val rawValue: String) {
    /** No server could be reached, or the connection broke. */
    OFFLINE("offline"),
    /** A key or password is missing or wrong. */
    UNAUTHORIZED("unauthorized"),
    /** The server has asked for a pause. */
    RATE_LIMITED("rateLimited"),
    /** The server refused or failed. */
    SERVER("server"),
    /** The reply could not be read. */
    MALFORMED("malformed"),
    /** The database or the disk failed. */
    STORAGE("storage"),
    /** What the user gave or asked for cannot be used. */
    INPUT("input"),
    ;

    companion object : Codec<FailureKind> {
        override fun decode(json: Any?): FailureKind {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("FailureKind has no case $json.")
        }

        override fun encode(value: FailureKind): Any {
            return value.rawValue
        }
    }
}
