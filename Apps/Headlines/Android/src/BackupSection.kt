package tandem.headlines

import androidx.activity.compose.rememberLauncherForActivityResult
import androidx.activity.result.contract.ActivityResultContracts
import androidx.compose.runtime.Composable
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.ui.platform.LocalContext
import kotlinx.coroutines.launch
import tandem.compose.StatusLine
import tandem.headlines.SettingsScreen.Intent
import tandem.runtime.LoadStatus
import java.io.File

@Composable
internal fun BackupSection(backups: Backups, send: (Intent) -> Unit) {
    val context = LocalContext.current
    val scope = rememberCoroutineScope()
    val saver = rememberLauncherForActivityResult(ActivityResultContracts.CreateDocument(BACKUP_TYPE)) { uri ->
        val file = backups.readyFile
        if (uri != null && file != null) {
            scope.launch {
                context.withFile("saved") {
                    context.output(uri).use { output -> File(file.path).inputStream().use { it.copyTo(output) } }
                }
            }
        }
    }
    val picker = rememberLauncherForActivityResult(ActivityResultContracts.OpenDocument()) { uri ->
        if (uri != null) {
            scope.launch {
                val copied = context.withFile("read") {
                    context.input(uri).use { input -> File(backups.incomingPath).outputStream().use(input::copyTo) }
                }
                if (copied != null) send(Intent.ChoseBackup)
            }
        }
    }
    SectionTitle("Backup")
    Caption(backups.note)
    StatusLine(backups.status)
    if (backups.status != LoadStatus.Loading) {
        ActionButton("Make a backup") { send(Intent.TappedBackUp) }
        backups.readyFile?.let { file -> ActionButton("Save ${file.name} (${file.size})") { saver.launch(file.name) } }
        ActionButton("Restore a backup") { picker.launch(arrayOf("*/*")) }
        ActionButton("Repair") { send(Intent.TappedRepair) }
    }
    backups.restoreWarning?.let { Confirmation(it, "Restore") { yes -> send(Intent.AnsweredRestore(yes)) } }
}

private const val BACKUP_TYPE = "application/octet-stream"
