// Compared with Chaquopy's stubs of API 35 or 36, which are generated from the binaries and give no dependable
// nullability.
package android.media

class MediaPlayer {
    fun interface OnCompletionListener {
        fun onCompletion(player: MediaPlayer)
    }
}
