// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** The colours of the app. */
enum class Theme(val rawValue: String) {
    /** Light or dark, as the device is. */
    SYSTEM("system"),
    /** Always light. */
    LIGHT("light"),
    /** Always dark. */
    DARK("dark"),
    ;

    companion object : Codec<Theme> {
        override fun decode(json: Any?): Theme {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("Theme has no case $json.")
        }

        override fun encode(value: Theme): Any {
            return value.rawValue
        }
    }
}
