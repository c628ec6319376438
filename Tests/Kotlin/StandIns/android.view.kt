// Compared with Chaquopy's stubs of API 35 or 36, which are generated from the binaries and give no dependable
// nullability.
package android.view

import android.content.Context
import tandem.standins.stub

open class View(val context: Context) {
    fun interface OnClickListener {
        fun onClick(v: View)
    }

    fun interface OnUnhandledKeyEventListener {
        fun onUnhandledKeyEvent(v: View, event: KeyEvent): Boolean
    }
    val width: Int = stub()
    var visibility: Int = stub()
    var isEnabled: Boolean = stub()
    var fitsSystemWindows: Boolean = stub()
    var contentDescription: CharSequence? = stub()
    var layoutParams: ViewGroup.LayoutParams = stub()
    external fun addOnUnhandledKeyEventListener(listener: OnUnhandledKeyEventListener)
    external fun removeOnUnhandledKeyEventListener(listener: OnUnhandledKeyEventListener)
    external fun post(action: Runnable): Boolean
    external fun setOnClickListener(l: OnClickListener)
    companion object {
        val VISIBLE: Int = stub()
        val GONE: Int = stub()
    }
}
abstract class ViewGroup(context: Context) : View(context) {
    class LayoutParams(width: Int, height: Int) {
        companion object {
            val MATCH_PARENT: Int = stub()
        }
    }
    external fun addView(child: View)
}

abstract class KeyEvent(val action: Int, val unicodeChar: Int, val isCtrlPressed: Boolean, val isMetaPressed: Boolean) {
    companion object {
        val ACTION_DOWN: Int = stub()
    }
}
