// Compared with androidx's API file of a beta of 1.7, but `rememberUpdatedState` and `snapshotFlow` with copies of
// their source.
package androidx.compose.runtime

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.StateFlow
import tandem.standins.Omitted
import kotlin.reflect.KProperty

@Target(AnnotationTarget.FUNCTION, AnnotationTarget.TYPE, AnnotationTarget.PROPERTY_GETTER)
annotation class Composable
interface State<out T> {
    val value: T
}
interface MutableState<T> : State<T> {
    override var value: T
}
external operator fun <T> State<T>.getValue(thisObj: Any?, property: KProperty<*>): T
external operator fun <T> MutableState<T>.setValue(thisObj: Any?, property: KProperty<*>, value: T)
external fun <T> mutableStateOf(value: T): MutableState<T>
@Composable external fun <T> StateFlow<T>.collectAsState(): State<T>
@Composable external fun <T> remember(vararg keys: Any?, calculation: () -> T): T
@Composable external fun rememberCoroutineScope(): CoroutineScope
@Composable external fun <T> key(vararg keys: Any?, block: @Composable () -> T): T
@Composable external fun LaunchedEffect(key1: Any?, block: suspend CoroutineScope.() -> Unit)
interface DisposableEffectResult
interface DisposableEffectScope {
    fun onDispose(onDisposeEffect: () -> Unit): DisposableEffectResult
}
@Composable external fun DisposableEffect(key1: Any?, effect: DisposableEffectScope.() -> DisposableEffectResult)
interface ProvidedValue<T>
interface ProvidableCompositionLocal<T> {
    val current: T @Composable get
    infix fun provides(value: T): ProvidedValue<T>
}
external fun <T> compositionLocalOf(vararg more: Omitted, defaultFactory: () -> T): ProvidableCompositionLocal<T>
@Composable external fun CompositionLocalProvider(value: ProvidedValue<*>, content: @Composable () -> Unit)

@Composable external fun <T> rememberUpdatedState(newValue: T): State<T>

external fun <T> snapshotFlow(block: () -> T): Flow<T>
