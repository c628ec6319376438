// Generated from Swift by `swift package generate-kotlin`. Do not edit.
package tandem.headlines

import tandem.runtime.Codec
import tandem.runtime.TandemException

/** What a media link leads to. */
enum class MediaKind(val rawValue: String) {
    /** A sound file. */
    AUDIO("audio"),
    /** A video file. */
    VIDEO("video"),
    /** A page that the publisher showed in a frame, such as a video player. */
    EMBED("embed"),
    ;

    companion object : Codec<MediaKind> {
        override fun decode(json: Any?): MediaKind {
            return entries.find { it.rawValue == json }
                ?: throw TandemException("MediaKind has no case $json.")
        }

        override fun encode(value: MediaKind): Any {
            return value.rawValue
        }
    }
}
