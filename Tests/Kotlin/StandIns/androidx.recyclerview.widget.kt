// Compared with Chaquopy's stubs of 1.4.0, which are generated from the binaries and give no dependable nullability.
package androidx.recyclerview.widget

import android.content.Context
import android.view.View
import android.view.ViewGroup
import tandem.standins.stub

class RecyclerView(context: Context) : ViewGroup(context) {
    abstract class LayoutManager

    abstract class ViewHolder(itemView: View)
    abstract class Adapter<VH : ViewHolder> {
        enum class StateRestorationPolicy { PREVENT_WHEN_EMPTY }
        var stateRestorationPolicy: StateRestorationPolicy = stub()
        abstract fun onCreateViewHolder(parent: ViewGroup, viewType: Int): VH
        abstract fun onBindViewHolder(holder: VH, position: Int)
    }
    var layoutManager: LayoutManager? = stub()
    var adapter: Adapter<*>? = stub()
}
class LinearLayoutManager(context: Context) : RecyclerView.LayoutManager()
abstract class ListAdapter<T : Any, VH : RecyclerView.ViewHolder>(diffCallback: DiffUtil.ItemCallback<T>) :
    RecyclerView.Adapter<VH>() {
    external fun submitList(list: List<T>?)
    protected external fun getItem(position: Int): T
}
object DiffUtil {
    abstract class ItemCallback<T : Any> {
        abstract fun areItemsTheSame(oldItem: T, newItem: T): Boolean
        abstract fun areContentsTheSame(oldItem: T, newItem: T): Boolean
    }
}
