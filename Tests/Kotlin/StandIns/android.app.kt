// Compared with Chaquopy's stubs of API 35 or 36, which are generated from the binaries and give no dependable
// nullability.
package android.app

import android.content.Context
import android.content.Intent
import android.os.Bundle
import android.view.View
import tandem.standins.stub

open class Application : Context() {
    open external fun onCreate()
}
open class Activity : Context() {
    val application: Application = stub()
    val intent: Intent = stub()
    val isChangingConfigurations: Boolean = stub()
    var title: CharSequence = stub()
    protected open external fun onCreate(savedInstanceState: Bundle?)
    external fun setContentView(view: View)
}
