// Compared with Chaquopy's stubs of API 35 or 36, which are generated from the binaries and give no dependable
// nullability.
package android.widget

import android.content.Context
import android.graphics.Bitmap
import android.media.MediaPlayer
import android.net.Uri
import android.view.View
import android.view.ViewGroup
import tandem.standins.stub

open class TextView(context: Context) : View(context) {
    var text: CharSequence = stub()
}
class Button(context: Context) : TextView(context)

class ImageView(context: Context) : View(context) {
    enum class ScaleType { CENTER_CROP }
    var scaleType: ScaleType = stub()
    external fun setImageBitmap(bm: Bitmap?)
}
class LinearLayout(context: Context) : ViewGroup(context) {
    var orientation: Int = stub()
    companion object {
        val VERTICAL: Int = stub()
    }
}
class MediaController(context: Context) : ViewGroup(context)

class VideoView(context: Context) : View(context) {
    val currentPosition: Int = stub()
    val duration: Int = stub()
    external fun setMediaController(controller: MediaController)
    external fun setOnCompletionListener(listener: MediaPlayer.OnCompletionListener)
    external fun setVideoURI(uri: Uri)
    external fun seekTo(msec: Int)
    external fun start()
    external fun stopPlayback()
}
abstract class Toast {
    external fun show()
    companion object {
        val LENGTH_SHORT: Int = stub()
        val LENGTH_LONG: Int = stub()
        external fun makeText(context: Context, text: CharSequence, duration: Int): Toast
    }
}
