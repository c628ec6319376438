// Compared with Chaquopy's stubs of API 35, which are generated from the binaries and give no dependable nullability.
package android.graphics

import android.util.Size
import java.io.File

abstract class Bitmap(val byteCount: Int)
abstract class ImageDecoder {
    interface Source

    fun interface OnHeaderDecodedListener {
        fun onHeaderDecoded(decoder: ImageDecoder, info: ImageInfo, source: Source)
    }
    abstract class ImageInfo(val size: Size)
    external fun setTargetSampleSize(sampleSize: Int)
    companion object {
        external fun createSource(file: File): Source
        external fun decodeBitmap(src: Source, listener: OnHeaderDecodedListener): Bitmap
    }
}
