package androidx.swiperefreshlayout.widget

import android.content.Context
import android.view.ViewGroup
import tandem.standins.stub

class SwipeRefreshLayout(context: Context) : ViewGroup(context) {
    var isRefreshing: Boolean = stub()
    external fun setOnRefreshListener(listener: () -> Unit)
}
