package tandem.kittens

import android.os.Bundle
import android.view.View
import android.widget.Button
import android.widget.LinearLayout
import androidx.activity.ComponentActivity
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.lifecycleScope
import androidx.lifecycle.repeatOnLifecycle
import androidx.recyclerview.widget.LinearLayoutManager
import androidx.recyclerview.widget.RecyclerView
import androidx.swiperefreshlayout.widget.SwipeRefreshLayout
import kotlinx.coroutines.launch
import tandem.android.Bitmaps
import tandem.android.retainNavigation
import tandem.runtime.ListIntent
import tandem.runtime.LoadStatus

/** The same screen as an existing app would host it: a RecyclerView, and no Compose. */
class ClassicKittensActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val engine = (application as KittensApplication).engine
        val screen = retainNavigation(engine).stacks.value.entries.first().screen as KittensScreen
        val send = { intent: ListIntent -> screen.send(KittensScreen.Intent.List(intent)) }

        val kittens = KittenAdapter(Bitmaps(engine), lifecycleScope) { send(ListIntent.Scrolled(it.id)) }
        val rows = RecyclerView(this)
        rows.layoutManager = LinearLayoutManager(this)
        rows.adapter = kittens
        val pull = SwipeRefreshLayout(this)
        pull.addView(rows)
        pull.setOnRefreshListener { send(ListIntent.Refresh) }
        val notice = Button(this)
        notice.setOnClickListener { send(ListIntent.Retry) }
        val column = LinearLayout(this)
        column.orientation = LinearLayout.VERTICAL
        column.fitsSystemWindows = true
        column.addView(notice)
        column.addView(pull)
        setContentView(column)

        lifecycleScope.launch {
            repeatOnLifecycle(Lifecycle.State.STARTED) {
                screen.attach().use {
                    screen.state.collect { state ->
                        val list = state.list
                        val failure = (list.refresh as? LoadStatus.Failed ?: list.more as? LoadStatus.Failed)?.message
                        val isEmpty = list.isLoaded && list.rows.isEmpty() && list.refresh == LoadStatus.Idle
                        title = state.title
                        kittens.submitList(list.rows)
                        pull.isRefreshing = list.refresh == LoadStatus.Loading
                        notice.text = failure ?: state.emptyText
                        notice.isEnabled = failure != null
                        notice.visibility = if (failure != null || isEmpty) View.VISIBLE else View.GONE
                    }
                }
            }
        }
    }
}
