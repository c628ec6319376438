package android.media

class MediaPlayer {
    fun interface OnCompletionListener {
        fun onCompletion(player: MediaPlayer)
    }
}
