package tandem.headlines

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.unit.dp
import tandem.compose.Banner
import tandem.compose.ScreenFrame
import tandem.compose.StatusLine
import tandem.headlines.SettingsScreen.Intent
import tandem.headlines.SettingsScreen.State
import tandem.runtime.LoadStatus
import tandem.runtime.Secret

@Composable
internal fun SettingsView(screen: SettingsScreen) {
    val state by screen.state.collectAsState()
    val send = screen::send
    val export = rememberOpmlExport { screen.state.value.opml }
    ScreenFrame(screen, title = "Settings", onClose = { send(Intent.Closed) }) {
        Column(Modifier.verticalScroll(rememberScrollState())) {
            if (state.isLoaded) {
                SectionTitle("Reading")
                NumberRow("Text size", state.textSize) { send(Intent.ChoseTextSize(it)) }
                FollowTheme(state.theme)
                CaseRow("Font", state.typeface, Typeface.entries) { send(Intent.ChoseTypeface(it)) }
                CaseRow("Theme", state.theme, Theme.entries) { send(Intent.ChoseTheme(it)) }
                SwitchRow("Mark as read when scrolled past", state.marksReadOnScroll) {
                    send(Intent.ToggledMarksReadOnScroll)
                }
                NumberRow("Keep read articles", state.keepRead) { send(Intent.ChoseKeepRead(it)) }
                NumberRow("Keep unread articles", state.keepUnread) { send(Intent.ChoseKeepUnread(it)) }
                TopHeadlines(state, send)
                Offline(state, send)
                Muting(state.muteRules, send)
                Account(state.account, state.sync, state.syncJob, send)
                SectionTitle("Subscriptions")
                ActionButton("Export as OPML", export)
            }
            BackupSection(state.backups, send)
            ActionButton("About Headlines") { send(Intent.TappedAbout) }
        }
    }
    state.signOutWarning?.let { Confirmation(it, "Sign out") { yes -> send(Intent.AnsweredSignOut(yes)) } }
}

@Composable
private fun TopHeadlines(state: State, send: (Intent) -> Unit) {
    val key = rememberPassword()
    SectionTitle("Top headlines")
    ChoiceRow("Country", state.country, state.countries.map { it.code to it.name }) { send(Intent.ChoseCountry(it)) }
    InfoRow("NewsAPI", state.keyNote)
    val save = {
        send(Intent.EnteredKey(Secret(key.value)))
        key.value = ""
    }
    Field("Key", key, KeyboardType.Password) { if (key.value.isNotEmpty()) save() }
    if (key.value.isNotEmpty()) {
        ActionButton("Save key", save)
    } else if (state.hasKey) {
        ActionButton("Remove key", save)
    }
}

@Composable
private fun Offline(state: State, send: (Intent) -> Unit) {
    SectionTitle("Offline")
    SwitchRow("Download after each refresh", state.downloadsAfterRefresh) { send(Intent.ToggledDownloadsAfterRefresh) }
    SwitchRow("Only on unmetered networks", state.downloadsOnlyUnmetered) { send(Intent.ToggledDownloadsOnlyUnmetered) }
    NumberRow("Space for pages and pictures", state.diskBudget) { send(Intent.ChoseDiskBudget(it)) }
    InfoRow("Storage", state.diskUse)
    val download = state.download
    if (download == null) {
        ActionButton("Download now") { send(Intent.TappedDownload) }
    } else {
        val share = download.done.toFloat() / download.total.coerceAtLeast(1)
        LinearProgressIndicator({ share }, Modifier.fillMaxWidth().padding(16.dp))
        ActionButton("Stop downloading") { send(Intent.StoppedDownload) }
    }
    state.downloadResult?.let { job -> JobRowView(job) { send(Intent.ClosedJob(job.id)) } }
}

@Composable
private fun Muting(rules: List<MuteRow>, send: (Intent) -> Unit) {
    var kind by rememberSaveable { mutableStateOf(MuteKind.WORD) }
    val text = rememberText()
    SectionTitle("Muted")
    for (rule in rules) {
        InfoRow(rule.text, rule.detail) {
            OverflowMenu {
                entry("Hide stored articles too") { send(Intent.AppliedRule(rule.id)) }
                entry("Unmute") { send(Intent.Unmuted(rule.id)) }
            }
        }
    }
    CaseRow("Mute by", kind, MuteKind.entries) { kind = it }
    val mute = {
        send(Intent.Muted(kind, text.value))
        text.value = ""
    }
    Field("What to mute", text, onDone = mute)
    ActionButton("Mute", mute)
}

@Composable
private fun Account(account: AccountSummary?, sync: LoadStatus, job: JobRow?, send: (Intent) -> Unit) {
    SectionTitle("Account")
    if (account == null || account.needsSignIn) ActionButton("Sign in") { send(Intent.TappedSignIn) }
    if (account == null) return
    InfoRow(account.title, account.syncedAt?.let { "Last synced: ${relative(it)}" } ?: "Not synced yet")
    account.notice?.let { Banner(it) }
    if (account.refusals.isNotEmpty()) {
        Banner(account.refusals.joinToString("\n"), "Dismiss") { send(Intent.DismissedRefusals) }
    }
    if (job == null) StatusLine(sync) else JobRowView(job) { send(Intent.ClosedJob(job.id)) }
    if (job?.isRunning != true) ActionButton("Sync now") { send(Intent.TappedSync) }
    ActionButton("Sign out") { send(Intent.TappedSignOut) }
}
