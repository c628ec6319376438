// Compared with Chaquopy's stubs of API 35, which are generated from the binaries and give no dependable nullability.
package android.text.format

object DateUtils {
    external fun getRelativeTimeSpanString(startTime: Long): CharSequence
}
