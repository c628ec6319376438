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
