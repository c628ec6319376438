package androidx.compose.foundation.selection

import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.Role
import tandem.standins.Omitted

external fun Modifier.toggleable(
    value: Boolean,
    vararg more: Omitted,
    role: Role? = null,
    onValueChange: (Boolean) -> Unit,
): Modifier
