// Compared with androidx's API file of 2.9.0-beta01.
package androidx.lifecycle

import kotlinx.coroutines.CoroutineScope
import tandem.standins.stub

abstract class Lifecycle {
    enum class State { STARTED }
    external fun addObserver(observer: LifecycleObserver)
}
interface LifecycleOwner {
    val lifecycle: Lifecycle
}
interface LifecycleObserver

interface DefaultLifecycleObserver : LifecycleObserver {
    fun onStart(owner: LifecycleOwner) = Unit
    fun onStop(owner: LifecycleOwner) = Unit
}
abstract class LifecycleCoroutineScope : CoroutineScope

val LifecycleOwner.lifecycleScope: LifecycleCoroutineScope get() = stub()
external suspend fun LifecycleOwner.repeatOnLifecycle(state: Lifecycle.State, block: suspend CoroutineScope.() -> Unit)
abstract class ViewModel {
    protected open external fun onCleared()
}
interface ViewModelStoreOwner
class ViewModelProvider(owner: ViewModelStoreOwner) {
    external operator fun <T : ViewModel> get(modelClass: Class<T>): T
}
