// Compared with androidx's API file of a beta of 1.7, and `ImeAction.kt`.
package androidx.compose.ui.text.input

import tandem.standins.stub

class KeyboardType private constructor() {
    companion object {
        val Text: KeyboardType = stub()
        val Uri: KeyboardType = stub()
        val Email: KeyboardType = stub()
        val Password: KeyboardType = stub()
    }
}
interface VisualTransformation {
    companion object {
        val None: VisualTransformation = stub()
    }
}
class PasswordVisualTransformation : VisualTransformation

class ImeAction private constructor() {
    companion object {
        val Default: ImeAction = stub()
        val Next: ImeAction = stub()
        val Done: ImeAction = stub()
    }
}
