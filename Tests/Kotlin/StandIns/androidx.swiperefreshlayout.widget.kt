// Compared with Chaquopy's stubs of 1.1.0, which are generated from the binaries and give no dependable nullability.
package androidx.swiperefreshlayout.widget

import android.content.Context
import android.view.ViewGroup
import tandem.standins.stub

class SwipeRefreshLayout(context: Context) : ViewGroup(context) {
    fun interface OnRefreshListener {
        fun onRefresh()
    }

    var isRefreshing: Boolean = stub()
    external fun setOnRefreshListener(listener: OnRefreshListener?)
}
