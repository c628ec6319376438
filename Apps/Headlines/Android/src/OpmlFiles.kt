package tandem.headlines

import android.content.Context
import android.net.Uri
import androidx.activity.compose.rememberLauncherForActivityResult
import androidx.activity.result.contract.ActivityResultContracts
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.ui.platform.LocalContext
import kotlinx.coroutines.launch
import java.io.ByteArrayOutputStream
import java.io.IOException
import java.util.Base64

private const val LARGEST_IMPORT = 16 shl 20

/** A function that reads a file, and gives [onFile] its bytes in Base64. */
@Composable
internal fun rememberOpmlReader(onFile: (base64: String) -> Unit): (Uri) -> Unit {
    val context = LocalContext.current
    val scope = rememberCoroutineScope()
    return { uri -> scope.launch { context.withFile("read") { context.base64(uri) }?.let(onFile) } }
}

/** A function that lets the user choose a file. */
@Composable
internal fun rememberOpmlChooser(onChoice: (Uri) -> Unit): () -> Unit {
    val picker = rememberLauncherForActivityResult(ActivityResultContracts.OpenDocument()) { it?.let(onChoice) }
    // Providers give OPML files many types, so none is ruled out.
    return { picker.launch(arrayOf("*/*")) }
}

/** A function that lets the user choose where [opml] is saved. */
@Composable
internal fun rememberOpmlExport(opml: () -> String): () -> Unit {
    val context = LocalContext.current
    val scope = rememberCoroutineScope()
    val picker = rememberLauncherForActivityResult(ActivityResultContracts.CreateDocument("text/x-opml")) { uri ->
        if (uri != null) scope.launch { context.withFile("saved") { context.write(uri, opml()) } }
    }
    return { picker.launch("Headlines.opml") }
}

private fun Context.base64(uri: Uri): String {
    val bytes = ByteArrayOutputStream()
    val buffer = ByteArray(64 shl 10)
    input(uri).use { stream ->
        for (count in generateSequence { stream.read(buffer).takeIf { it >= 0 } }) {
            bytes.write(buffer, 0, count)
            if (bytes.size() > LARGEST_IMPORT) throw IOException("It is larger than ${LARGEST_IMPORT shr 20} MB.")
        }
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray())
}

private fun Context.write(uri: Uri, text: String) = output(uri).use { it.write(text.toByteArray()) }
