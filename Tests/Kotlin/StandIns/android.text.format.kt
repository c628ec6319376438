package android.text.format

object DateUtils {
    external fun getRelativeTimeSpanString(startTime: Long): CharSequence
}
