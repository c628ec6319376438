package android.content

import android.net.Uri
import tandem.standins.stub
import java.io.File
import java.io.InputStream
import java.io.OutputStream
import java.util.concurrent.Executor

abstract class Context {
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
    val dataString: String? = stub()
    external fun addCategory(category: String): Intent
    companion object {
        val ACTION_VIEW: String = stub()
        val CATEGORY_BROWSABLE: String = stub()
    }
}
class ActivityNotFoundException : RuntimeException()
