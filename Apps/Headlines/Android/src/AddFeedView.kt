package tandem.headlines

import android.net.Uri
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.filled.Add
import androidx.compose.material.icons.filled.Done
import androidx.compose.material3.Icon
import androidx.compose.material3.ListItem
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.text.input.KeyboardType
import tandem.compose.ActionIcon
import tandem.compose.Notice
import tandem.compose.StatusLine
import tandem.headlines.AddFeedScreen.Intent
import tandem.runtime.Secret

@Composable
internal fun AddFeedView(screen: AddFeedScreen) {
    val state by screen.state.collectAsState()
    val address = rememberText(state.sharedAddress.orEmpty())
    val folder = rememberText()
    val page = rememberText(state.sharedAddress.orEmpty())
    var addsToAccount by rememberSaveable { mutableStateOf(true) }
    var marksBacklogRead by rememberSaveable { mutableStateOf(false) }
    val readFile = rememberOpmlReader { screen.send(Intent.Imported(it, marksBacklogRead)) }
    val chooseFile = rememberOpmlChooser(readFile)
    val savePage = { screen.send(Intent.SavedPage(page.value)) }
    val submit = {
        if (addsToAccount && state.account != null) {
            screen.send(Intent.SubmittedToAccount(address.value, folder.value))
        } else {
            screen.send(Intent.Submitted(address.value, folder.value))
        }
    }
    FormFrame(screen, "Add a feed", state.status, "Add", submit, onClose = { screen.send(Intent.Cancelled) }) {
        state.openedFile?.let { file -> ActionButton("Import the file that you opened") { readFile(Uri.parse(file)) } }
        Field("Site or feed address", address, KeyboardType.Uri)
        FolderField(folder, state.folders, onDone = submit)
        state.account?.let { SwitchRow("Add to $it", addsToAccount) { addsToAccount = !addsToAccount } }
        state.choices?.let { choices ->
            SectionTitle("That site has several feeds")
            for ((title, url, chosenFolder) in choices) {
                ActionButton(title) { screen.send(Intent.Submitted(url, chosenFolder)) }
            }
        }
        SectionTitle("From another reader")
        SwitchRow("Mark existing articles as read", marksBacklogRead) { marksBacklogRead = !marksBacklogRead }
        ActionButton("Import OPML or a list of addresses", chooseFile)
        state.importSummary?.let { Notice(it) }
        if (state.importProblems.isNotEmpty()) InfoRow("Left out", state.importProblems.joinToString("\n"))
        SectionTitle("Read later")
        Field("Address of any page", page, KeyboardType.Uri, onDone = savePage)
        ActionButton("Save page", savePage)
        StatusLine(state.pageStatus)
        SectionTitle("Starter feeds")
        for (starter in state.starters) StarterRow(starter) { screen.send(Intent.ChoseStarter(starter.url)) }
    }
}

@Composable
internal fun FeedPasswordView(screen: FeedPasswordScreen) {
    val state by screen.state.collectAsState()
    val user = rememberText()
    val password = rememberPassword()
    val submit = { screen.send(FeedPasswordScreen.Intent.Submitted(user.value, Secret(password.value))) }
    FormFrame(screen, "Password needed", state.status, "Add", submit) {
        Notice("${state.address} asks for a user name and a password.")
        LoginFields(user, password, onDone = submit)
    }
}

@Composable
internal fun StarterRow(starter: Starter, onAdd: () -> Unit) = ListItem(
    headlineContent = { Text(starter.title) },
    supportingContent = { Text(starter.summary) },
    trailingContent = {
        if (starter.isAdded) {
            Icon(
                Icons.Filled.Done,
                "Added",
            )
        } else {
            ActionIcon(Icons.Filled.Add, "Add ${starter.title}", onAdd)
        }
    },
)
