package android.view

import android.content.Context
import tandem.standins.stub

open class View(val context: Context) {
    fun interface OnClickListener {
        fun onClick(v: View)
    }

    val width: Int = stub()
    var visibility: Int = stub()
    var isEnabled: Boolean = stub()
    var fitsSystemWindows: Boolean = stub()
    var contentDescription: CharSequence? = stub()
    var layoutParams: ViewGroup.LayoutParams = stub()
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
