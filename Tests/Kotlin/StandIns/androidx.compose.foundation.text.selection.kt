package androidx.compose.foundation.text.selection

import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier

@Composable external fun SelectionContainer(modifier: Modifier = Modifier, content: @Composable () -> Unit)
