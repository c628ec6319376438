// Compared with androidx's API file of a beta of 1.7.
package androidx.compose.runtime.saveable

import androidx.compose.runtime.Composable

@Composable external fun <T : Any> rememberSaveable(vararg inputs: Any?, init: () -> T): T
interface SaveableStateHolder {
    @Composable fun SaveableStateProvider(key: Any, content: @Composable () -> Unit)
    fun removeState(key: Any)
}
@Composable external fun rememberSaveableStateHolder(): SaveableStateHolder
