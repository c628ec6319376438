package tandem.headlines

import android.content.Context
import android.net.Uri
import android.widget.Toast
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import java.io.IOException
import java.io.InputStream
import java.io.OutputStream

internal fun Context.input(uri: Uri): InputStream = try {
    contentResolver.openInputStream(uri) ?: throw IOException("Its app did not answer.")
} catch (_: SecurityException) {
    throw IOException("Its app no longer lets Headlines open it.")
}

internal fun Context.output(uri: Uri): OutputStream =
    contentResolver.openOutputStream(uri, "wt") ?: throw IOException("Its app did not answer.")

/** Runs [work] off the main thread. If it fails, the user is told that the file could not be [verb]. */
internal suspend fun <T> Context.withFile(verb: String, work: () -> T): T? = try {
    withContext(Dispatchers.IO) { work() }
} catch (error: IOException) {
    Toast.makeText(this, "The file could not be $verb. ${error.message.orEmpty()}", Toast.LENGTH_LONG).show()
    null
}
