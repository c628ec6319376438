// Compared with Chaquopy's stubs of API 35, which are generated from the binaries and give no dependable nullability.
package android.os

import tandem.standins.stub

class Bundle {
    external fun getString(key: String?): String?
    external fun putString(key: String?, value: String?)
}
object Build {
    object VERSION {
        val SDK_INT: Int = stub()
    }
    object VERSION_CODES {
        val S: Int = stub()
    }
}
class Handler(looper: Looper)
abstract class Looper {
    companion object {
        external fun getMainLooper(): Looper
    }
}
