package tandem.android

import android.graphics.Bitmap
import android.graphics.ImageDecoder
import android.util.LruCache
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import tandem.runtime.Engine
import tandem.runtime.Picture
import java.io.File
import java.io.IOException

/** Decodes an engine's pictures off the main thread, and remembers the latest ones. */
class Bitmaps(private val engine: Engine<*, *>) {
    private val cache = object : LruCache<Pair<Picture, Int>, Bitmap>(CACHE_BYTES) {
        override fun sizeOf(key: Pair<Picture, Int>, value: Bitmap) = value.byteCount
    }

    /** What [load] gave lately, so that a row which scrolls back does not flash. */
    fun cached(picture: Picture, width: Int): Bitmap? = cache.get(picture to width)

    /** The picture at about [width] pixels across, or null if it cannot be fetched or is no picture. */
    suspend fun load(picture: Picture, width: Int): Bitmap? = cached(picture, width) ?: try {
        val file = engine.file(picture)
        withContext(Dispatchers.IO) { decode(file, width) }.also { cache.put(picture to width, it) }
    } catch (_: IOException) {
        null
    }

    private fun decode(file: File, width: Int) =
        ImageDecoder.decodeBitmap(ImageDecoder.createSource(file)) { decoder, info, _ ->
            decoder.setTargetSampleSize(maxOf(1, info.size.width / width, info.size.height / TALLEST + 1))
        }

    private companion object {
        const val CACHE_BYTES = 48 shl 20

        // Android refuses to draw a bitmap of over 100 MB.
        const val TALLEST = 4096
    }
}
