// Compared with androidx's API file of 1.11.0-beta01.
package androidx.activity.compose

import androidx.activity.BackEventCompat
import androidx.activity.ComponentActivity
import androidx.activity.result.contract.ActivityResultContract
import androidx.compose.runtime.Composable
import kotlinx.coroutines.flow.Flow
import tandem.standins.Omitted

external fun ComponentActivity.setContent(vararg more: Omitted, content: @Composable () -> Unit)
@Composable external fun PredictiveBackHandler(
    enabled: Boolean = true,
    onBack: suspend (progress: Flow<BackEventCompat>) -> Unit,
)
interface ManagedActivityResultLauncher<I, O> {
    fun launch(input: I)
}
@Composable external fun <I, O> rememberLauncherForActivityResult(
    contract: ActivityResultContract<I, O>,
    onResult: (O) -> Unit,
): ManagedActivityResultLauncher<I, O>
