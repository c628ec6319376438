// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.runtime

/** How an entry is shown. */
enum class Presentation(val rawValue: String) {
    /** Above the one before it, in the same stack. */
    PUSH("push"),
    /** As a sheet or dialog, which also holds the entries pushed after it. */
    MODAL("modal"),
    ;

    companion object : Codec<Presentation> {
        override fun decode(json: Any?): Presentation {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("Presentation has no case $json.")
        }

        override fun encode(value: Presentation): Any {
            return value.rawValue
        }
    }
}
