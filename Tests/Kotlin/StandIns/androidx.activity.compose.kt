package androidx.activity.compose

import androidx.activity.ComponentActivity
import androidx.activity.result.contract.ActivityResultContract
import androidx.compose.runtime.Composable
import tandem.standins.Omitted

external fun ComponentActivity.setContent(vararg more: Omitted, content: @Composable () -> Unit)
@Composable external fun BackHandler(enabled: Boolean = true, onBack: () -> Unit)
interface ManagedActivityResultLauncher<I, O> {
    fun launch(input: I)
}
@Composable external fun <I, O> rememberLauncherForActivityResult(
    contract: ActivityResultContract<I, O>,
    onResult: (O) -> Unit,
): ManagedActivityResultLauncher<I, O>
