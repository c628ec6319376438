package tandem.kittens

import android.view.ViewGroup
import android.widget.ImageView
import androidx.recyclerview.widget.DiffUtil
import androidx.recyclerview.widget.ListAdapter
import androidx.recyclerview.widget.RecyclerView
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.launch
import tandem.android.Bitmaps
import tandem.runtime.ListRow

/** A picture for each row. [onShown] hears of each row that comes into view. */
internal class KittenAdapter(
    private val bitmaps: Bitmaps,
    private val scope: CoroutineScope,
    private val onShown: (ListRow) -> Unit,
) : ListAdapter<ListRow, KittenAdapter.Holder>(RowChanges) {
    class Holder(val image: ImageView) : RecyclerView.ViewHolder(image) {
        var loading: Job? = null
    }

    init {
        // After a rotation the rows come a moment later than the saved scroll position.
        stateRestorationPolicy = StateRestorationPolicy.PREVENT_WHEN_EMPTY
    }

    override fun onCreateViewHolder(parent: ViewGroup, viewType: Int): Holder {
        val image = ImageView(parent.context)
        image.layoutParams = ViewGroup.LayoutParams(ViewGroup.LayoutParams.MATCH_PARENT, parent.width * 2 / 3)
        image.scaleType = ImageView.ScaleType.CENTER_CROP
        return Holder(image)
    }

    override fun onBindViewHolder(holder: Holder, position: Int) {
        val row = getItem(position)
        holder.image.contentDescription = row.title
        holder.image.setImageBitmap(null)
        holder.loading?.cancel()
        holder.loading = scope.launch { holder.image.setImageBitmap(row.picture?.let { bitmaps.load(it, 1080) }) }
        // An Intent can change the list on the spot, which a RecyclerView forbids during layout.
        holder.image.post { onShown(row) }
    }

    private object RowChanges : DiffUtil.ItemCallback<ListRow>() {
        override fun areItemsTheSame(oldItem: ListRow, newItem: ListRow) = oldItem.id == newItem.id

        override fun areContentsTheSame(oldItem: ListRow, newItem: ListRow) = oldItem == newItem
    }
}
