package androidx.compose.foundation.text

import androidx.compose.ui.text.input.KeyboardType
import tandem.standins.Omitted
import tandem.standins.stub

class KeyboardOptions(vararg more: Omitted, keyboardType: KeyboardType = stub())
