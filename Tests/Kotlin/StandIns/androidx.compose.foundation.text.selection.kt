// Compared with androidx's API file of a beta of 1.7.
package androidx.compose.foundation.text.selection

import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier

@Composable external fun SelectionContainer(modifier: Modifier = Modifier, content: @Composable () -> Unit)
