// Compared with androidx's API file of a beta of 1.7.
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
