package tandem.runtime

import java.nio.ByteBuffer
import java.nio.charset.Charset
import java.nio.charset.CodingErrorAction

/** Java's names for the encodings that iconv calls otherwise. To Java, these code pages are IBM's and not Microsoft's. */
private val javaNames = mapOf(
    "cp932" to "windows-31j",
    "cp949" to "windows-949",
    "macintosh" to "x-MacRoman",
    "maccyrillic" to "x-MacCyrillic",
)

/** Leaves out bytes that are not valid, and throws `IllegalArgumentException` for an encoding that is not known. */
internal fun utf8(bytes: ByteArray, encoding: String): ByteArray {
    val name = javaNames[encoding]?.takeIf(Charset::isSupported) ?: encoding
    val decoder = Charset.forName(name).newDecoder()
    decoder.onMalformedInput(CodingErrorAction.IGNORE)
    decoder.onUnmappableCharacter(CodingErrorAction.IGNORE)
    return decoder.decode(ByteBuffer.wrap(bytes)).toString().toByteArray()
}
