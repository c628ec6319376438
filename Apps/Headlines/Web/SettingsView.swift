import HeadlinesScreens
import TandemEssentials
import TandemHTTP
import TandemScreens
import TandemWeb

@MainActor
func settingsView(_ state: SettingsScreen.State, _ page: Page<SettingsScreen>) -> HTML {
    let backups: HTML = """
        <h2 data-key="backup-title">Backup</h2>
        <div class="group" data-key="backup">\(page.backups(state.backups))</div>
        """
    guard state.isLoaded else { return #"\#(page.bar("Settings"))<div class="scroll form">\#(backups)</div>"# }
    let export: HTML =
        #"<button class="button" \#(.download(state.opml, named: "Headlines.opml"))>Export OPML</button>"#
    return """
        \(page.bar("Settings"))
        <div class="scroll form">
          <h2>This device</h2>
          \(HTML.deviceSettings)
          <h2>Top headlines</h2>
          <div class="group">\(page.headlines(state))</div>
          <h2>Reading</h2>
          <div class="group">
            \(page.picker("Text size", state.textSize) { .choseTextSize(value: $0) })
            \(page.picker("Font", state.typeface) { .choseTypeface(typeface: $0) })
            \(page.picker("Theme", state.theme) { .choseTheme(theme: $0) })
            \(page.toggle("Mark as read when scrolled past", isOn: state.marksReadOnScroll, .toggledMarksReadOnScroll))
            \(page.picker("Keep read articles", state.keepRead) { .choseKeepRead(value: $0) })
            \(page.picker("Keep unread articles", note: "Starred articles are always kept.", state.keepUnread) {
                .choseKeepUnread(value: $0)
            })
          </div>
          <h2>Downloads</h2>
          <div class="group">\(page.downloads(state))</div>
          <h2>Mute</h2>
          <div class="group">\(page.muteRules(state))</div>
          <h2>Account</h2>
          <div class="group">\(page.account(state))\(HTML.setting("Your subscriptions", export))</div>
          \(backups)
          <div class="buttons end">\(page.button("About", .tappedAbout))\(page.button("Done", .closed, isProminent: true))</div>
        </div>
        """
}

@MainActor
func signInView(_ state: SignInScreen.State, _ page: Page<SignInScreen>) -> HTML {
    let submit = page.onSubmit("sign-in") {
        .submittedOver(api: $0("api"), server: $0("server"), user: $0("user"), password: Secret($0("password")))
    }
    let apis = state.apis.map { HTML.option($0.id, $0.name, isSelected: $0.id == state.api) }
    let login: HTML = state.failureKind == .unauthorized ? #"required aria-invalid="true""# : "required"
    let options: HTML = #"placeholder="https://reader.example.com" inputmode="url" required autofocus"#
    return """
        \(page.bar("Sign in"))
        <form class="scroll form" \(submit)>
          \(HTML.hint("Keep feeds, stars and read marks in step with your own server, such as Miniflux."))
          <label class="field" data-key="api">API<select name="api">\(apis)</select></label>
          \(HTML.field("Server", name: "server", value: state.server, options))
          \(HTML.loginFields(user: state.user, login))
          \(HTML.submit("Sign in", state.status, beside: page.button("Cancel", .cancelled)))
        </form>
        """
}

extension Page<SettingsScreen> {
    fileprivate func headlines(_ state: S.State) -> HTML {
        let options = state.countries.map { HTML.option($0.code, $0.name, isSelected: $0.code == state.country) }
        let select: HTML = "<select \(onInput("country") { .choseCountry(code: $0) })>\(options)</select>"
        return """
            \(HTML.setting("Country", isLabel: true, select))
            <form class="setting entry" \(onSubmit("key") { .enteredKey(key: Secret($0("key"))) })>
              <input type="password" name="key" aria-label="NewsAPI key" placeholder="NewsAPI key" \
            autocomplete="new-password">
              <button class="button">Set key</button>\(HTML.hint(state.keyNote))
            </form>
            """
    }

    fileprivate func downloads(_ state: S.State) -> HTML {
        let progress = state.download.map { step -> HTML in
            """
            <progress aria-label="Downloading" value="\(step.done)" max="\(max(1, step.total))"></progress>\
            \(button("Stop", .stoppedDownload))
            """
        }
        let control = progress ?? button("Download now", .tappedDownload)
        return """
            \(HTML.setting("Full text and pictures", note: "For unread and starred articles.", control))
            \(jobs([state.downloadResult].compactMap { $0 }) { .closedJob(id: $0) })
            \(toggle("Download after each refresh", isOn: state.downloadsAfterRefresh, .toggledDownloadsAfterRefresh))
            \(picker("Disk budget", note: state.diskUse, state.diskBudget) { .choseDiskBudget(value: $0) })
            """
    }

    fileprivate func muteRules(_ state: S.State) -> HTML {
        let rules = state.muteRules.map { rule in
            let apply = button("Hide stored too", .appliedRule(id: rule.id))
            let remove = button(.close, "Unmute \(rule.text)", .unmuted(id: rule.id))
            return HTML.setting(rule.text, note: rule.detail, "\(apply)\(remove)")
        }
        let kinds = MuteKind.allCases.map { HTML.option($0.rawValue, $0.rawValue.capitalized, isSelected: false) }
        let submit = onSubmit("mute") { field in
            MuteKind(rawValue: field("kind")).map { .muted(kind: $0, text: field("text")) }
        }
        return """
            \(rules)
            <form class="setting entry" \(submit)>
              <select name="kind" aria-label="Mute by">\(kinds)</select>
              <input name="text" aria-label="What to mute" placeholder="What to mute" autocomplete="off" required \
            data-clears>
              <button class="button">Mute</button>
            </form>
            """
    }

    fileprivate func account(_ state: S.State) -> HTML {
        guard let account = state.account else {
            return .setting(
                "Sync with your server", note: "Miniflux, FreshRSS and others.", button("Sign in…", .tappedSignIn))
        }
        let signIn = account.needsSignIn ? button("Sign in again…", .tappedSignIn) : nil
        let action: HTML = "\(signIn)\(state.syncJob?.isRunning == true ? nil : button("Sync now", .tappedSync))"
        let refusals = HTML.setting(
            "Refused by the server", note: account.refusals.joined(separator: "\n"),
            button("Dismiss", .dismissedRefusals))
        let signOut =
            state.signOutWarning.map { confirmation($0, "Sign out") { .answeredSignOut(isConfirmed: $0) } }
            ?? .setting("Remove the account from this device", button("Sign out…", .tappedSignOut))
        let synced = account.syncedAt.map { HTML.setting("Last synced", .aside(.time($0))) }
        return """
            \(HTML.setting(account.title, note: state.sync.failure ?? account.notice, action))
            \(jobs([state.syncJob].compactMap { $0 }) { .closedJob(id: $0) })
            \(synced)\(account.refusals.isEmpty ? nil : refusals)\(signOut)
            """
    }

    fileprivate func backups(_ backups: Backups) -> HTML {
        guard backups.status != .loading else { return .setting("Working…", .spinner) }
        let save = backups.readyFile.map { file -> HTML in
            let save: HTML = #"<button class="button prominent" \#(download(URL(filePath: file.path)))>Save</button>"#
            return .setting(file.name, note: file.size, save)
        }
        let choose = onUpload("backup", to: URL(filePath: backups.incomingPath), .choseBackup)
        let restore =
            backups.restoreWarning.map { confirmation($0, "Restore") { .answeredRestore(isConfirmed: $0) } }
            ?? .setting("Restore a backup", isLabel: true, .fileChooser(choose))
        return """
            \(HTML.setting("Copy the library to one file", button("Make a backup", .tappedBackUp)))\(save)\(restore)
            \(HTML.setting("Check the library for damage", button("Repair", .tappedRepair)))
            <div class="setting" data-key="note" role="status">\
            \(HTML.error(backups.status.failure) ?? HTML.hint(backups.note))</div>
            """
    }
}
