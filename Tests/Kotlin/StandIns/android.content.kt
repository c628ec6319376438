// Compared with Chaquopy's stubs of API 35 or 36, which are generated from the binaries and give no dependable
// nullability.
package android.content

import android.net.Uri
import tandem.standins.stub
import java.io.File
import java.io.InputStream
import java.io.OutputStream
import java.util.concurrent.Executor

abstract class Context {
    val applicationContext: Context = stub()
    val packageName: String = stub()
    val filesDir: File = stub()
    val noBackupFilesDir: File = stub()
    val mainExecutor: Executor = stub()
    val contentResolver: ContentResolver = stub()
    external fun <T> getSystemService(serviceClass: Class<T>): T
    external fun startActivity(intent: Intent)
}
interface ContentResolver {
    fun openInputStream(uri: Uri): InputStream?
    fun openOutputStream(uri: Uri, mode: String): OutputStream?
}
class Intent(action: String, uri: Uri) {
    val action: String? = stub()
    val dataString: String? = stub()
    external fun getCharSequenceExtra(name: String): CharSequence?
    external fun addCategory(category: String): Intent
    companion object {
        val ACTION_SEND: String = stub()
        val EXTRA_TEXT: String = stub()
        val ACTION_VIEW: String = stub()
        val CATEGORY_BROWSABLE: String = stub()
    }
}
class ActivityNotFoundException : RuntimeException()

class ClipData private constructor() {
    companion object {
        external fun newPlainText(label: CharSequence?, text: CharSequence?): ClipData
    }
}

interface ClipboardManager {
    fun setPrimaryClip(clip: ClipData)
}
