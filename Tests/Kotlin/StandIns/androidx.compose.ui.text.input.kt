package androidx.compose.ui.text.input

import android.net.Uri
import tandem.standins.stub

enum class KeyboardType { Text, Uri, Email, Password }
interface VisualTransformation {
    companion object {
        val None: VisualTransformation = stub()
    }
}
class PasswordVisualTransformation : VisualTransformation
