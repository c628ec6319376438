// Compared with androidx's API file of a beta of 1.7 or 1.8.
package androidx.compose.foundation.text

import androidx.compose.runtime.Composable
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.Placeholder
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardType
import tandem.standins.Omitted
import tandem.standins.stub

class KeyboardOptions(vararg more: Omitted, keyboardType: KeyboardType = stub(), imeAction: ImeAction = stub())

interface KeyboardActionScope

class KeyboardActions(onDone: (KeyboardActionScope.() -> Unit)? = null)
class InlineTextContent(placeholder: Placeholder, children: @Composable (String) -> Unit)
external fun AnnotatedString.Builder.appendInlineContent(id: String, alternateText: String = stub())
