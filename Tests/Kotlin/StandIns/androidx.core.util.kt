// Compared with Chaquopy's stubs of 1.16.0, which are generated from the binaries and give no dependable nullability.
package androidx.core.util

fun interface Consumer<T> {
    fun accept(value: T)
}
