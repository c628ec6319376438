// Compared with Chaquopy's stubs of 1.10.1, and androidx's API file of 1.9.0-beta01.
package androidx.activity.result.contract

import android.net.Uri

abstract class ActivityResultContract<I, O>
object ActivityResultContracts {
    class OpenDocument : ActivityResultContract<Array<String>, Uri?>()
    class CreateDocument(mimeType: String) : ActivityResultContract<String, Uri?>()
}
