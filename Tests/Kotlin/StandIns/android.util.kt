// Compared with Chaquopy's stubs of API 35, which are generated from the binaries and give no dependable nullability.
package android.util

import java.io.File
import java.io.FileOutputStream

class AtomicFile(baseName: File) {
    external fun readFully(): ByteArray
    external fun startWrite(): FileOutputStream
    external fun finishWrite(str: FileOutputStream)
    external fun failWrite(str: FileOutputStream)
    external fun delete()
}
open class LruCache<K, V>(maxSize: Int) {
    external fun get(key: K): V?
    external fun put(key: K, value: V): V?
    protected open external fun sizeOf(key: K, value: V): Int
}
class Size(val width: Int, val height: Int)
