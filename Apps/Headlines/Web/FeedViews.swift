import HeadlinesScreens
import TandemEssentials
import TandemHTTP
import TandemScreens
import TandemWeb

@MainActor
func addFeedView(_ state: AddFeedScreen.State, _ page: Page<AddFeedScreen>) -> HTML {
    let submit = page.onSubmit("add") { field in
        field("account").isEmpty
            ? .submitted(address: field("address"), folder: field("folder"))
            : .submittedToAccount(address: field("address"), folder: field("folder"))
    }
    let toAccount = state.account.map { title -> HTML in
        let box: HTML = #"<input type="checkbox" name="account" checked>"#
        return #"<div class="group">\#(HTML.setting("Add it to your account", note: title, isLabel: true, box))</div>"#
    }
    let choose = page.onFile("opml") {
        .imported(base64: $0.base64EncodedString(), marksBacklogRead: !$1("backlog").isEmpty)
    }
    let options: HTML = #"placeholder="example.com" inputmode="url" autocomplete="off" required autofocus"#
    let starters = page.starters(state.starters) { .choseStarter(url: $0) }
    let choices = state.choices.map { choices -> HTML in
        let rows = choices.map { choice in
            let follow = page.button(
                .plus, "Follow \(choice.title)", .submitted(address: choice.url, folder: choice.folder))
            return HTML.setting(choice.title, note: choice.url, follow)
        }
        return
            #"<div class="form"><h2 role="status">That site has several feeds</h2><div class="group">\#(rows)</div></div>"#
    }
    let problems = state.importProblems.map { "<li>\($0)</li>" as HTML }
    if let address = state.sharedAddress { return sharedAddressView(address, state, page, choices: choices) }
    return """
        \(page.bar("Add a feed"))
        <div class="scroll">
          <form class="form" \(submit)>
            \(HTML.field("Address of a site or feed", name: "address", options))
            \(HTML.folderField(suggesting: state.folders))\(toAccount)
            \(HTML.submit("Add", state.status, beside: page.button("Cancel", .cancelled)))
          </form>\(choices)
          <form class="form">
            <h2>From another reader</h2>
            <div class="group">
              \(HTML.setting("Mark the backlog as read", isLabel: true, #"<input type="checkbox" name="backlog">"#))
              \(HTML.setting("Import", note: "OPML, newsboat’s urls, or a list of addresses.", isLabel: true, .fileChooser(choose)))
            </div>
            \(state.importSummary.map { #"<p role="status">\#($0)</p>"# as HTML })
            \(problems.isEmpty ? nil : #"<ul class="hint problems">\#(problems)</ul>"# as HTML)
          </form>
          <form class="form" \(page.onSubmit("save") { .savedPage(address: $0("page")) })>
            <h2>Read later</h2>
            <div class="group"><div class="setting entry">
              <input name="page" aria-label="Address of a page" placeholder="Address of any page" inputmode="url" \
        autocomplete="off" autocapitalize="none" required><button class="button">Save page</button>
              \(state.pageStatus == .loading ? HTML.spinner : nil)
            </div></div>\(HTML.error(state.pageStatus.failure))
          </form>
          \(starters.map { #"<div class="form"><h2>Feeds to start with</h2>\#($0)</div>"# as HTML })
        </div>
        """
}

@MainActor
private func sharedAddressView(
    _ address: String, _ state: AddFeedScreen.State, _ page: Page<AddFeedScreen>, choices: HTML?
) -> HTML {
    let isBusy = state.status == .loading || state.pageStatus == .loading
    let subscription: AddFeedScreen.Intent =
        state.account == nil
        ? .submitted(address: address, folder: "") : .submittedToAccount(address: address, folder: "")
    return """
        \(page.bar("Shared link"))
        <div class="scroll"><div class="form">
          <div class="group">\(HTML.setting(address, nil))</div>
          \(HTML.error(state.pageStatus.failure))\(HTML.error(state.status.failure))
          <div class="buttons end">\(isBusy ? HTML.spinner : nil)\(page.button("Subscribe", subscription))\
        \(page.button("Save page", .savedPage(address: address), isProminent: true))</div>
        </div>\(choices)</div>
        """
}

@MainActor
func feedPasswordView(_ state: FeedPasswordScreen.State, _ page: Page<FeedPasswordScreen>) -> HTML {
    let submit = page.onSubmit("login") { .submitted(user: $0("user"), password: Secret($0("password"))) }
    return """
        \(page.bar("This feed needs a password"))
        <form class="scroll form" \(submit)>
          \(HTML.hint(state.address))\(HTML.loginFields("required autofocus"))\(HTML.submit("Add", state.status))
        </form>
        """
}

@MainActor
func feedView(_ state: FeedScreen.State, _ page: Page<FeedScreen>) -> HTML {
    guard state.isLoaded else { return page.bar("Edit feed") }
    let submit = page.onSubmit("feed") {
        .savedWithAddress(
            address: $0("address"), title: $0("title"), folder: $0("folder"), user: $0("user"),
            password: Secret($0("password")))
    }
    let folder =
        state.isEditable
        ? HTML.folderField(state.folder, suggesting: state.folders)
        : HTML.hint("This feed comes from your account. Move or remove it on the server.")
    let login: HTML = """
        <details \(.flag("open", !state.user.isEmpty))><summary>User name and password</summary>
          <div class="pair">\(HTML.loginFields(user: state.user, ""))</div>
        </details>
        """
    let addressOptions: HTML = #"inputmode="url" autocomplete="off" autocapitalize="none" required"#
    let address = HTML.field("Address", name: "address", value: state.url, addressOptions)
    let times = [("Last updated", state.updatedAt), ("Next refresh", state.dueAt)].compactMap { title, date in
        date.map { HTML.setting(title, .aside(.time($0, isRelative: false))) }
    }
    let removal =
        state.removalWarning.map { page.confirmation($0, "Remove") { .answeredRemoval(isConfirmed: $0) } }
        ?? .setting("Stop following", page.button("Remove…", .tappedRemove))
    let interval = state.refreshInterval.map { page.picker("Refresh", $0) { .choseRefreshInterval(value: $0) } }
    return """
        \(page.bar("Edit feed"))\(HTML.problem(state.problem, state.problemKind))
        <div class="scroll">
          <form class="form" \(submit)>
            \(HTML.field("Name", name: "title", value: state.title, #"autocomplete="off""#))
            \(folder)\(state.isSynced ? [] : [address, login])
            \(HTML.submit("Save", state.status, beside: page.button("Cancel", .cancelled)))
          </form>
          <div class="form">
            <div class="group">
              \(page.toggle("Always fetch the full text", isOn: state.fetchesFullText, .toggledFullText))
              \(page.toggle("Keep out of Unread", isOn: state.isQuiet, .toggledQuiet))\(interval)
            </div>
            <div class="group">\(state.isSynced ? HTML.setting("Address", note: state.url, nil) : nil)\
        \(times)\(state.isEditable ? removal : nil)</div>
          </div>
        </div>
        """
}

@MainActor
func folderView(_ state: FolderScreen.State, _ page: Page<FolderScreen>) -> HTML {
    """
    \(page.bar("Edit folder"))
    <form class="scroll form" \(page.onSubmit("folder") { .renamed(name: $0("name")) })>
      \(HTML.field("Name", name: "name", value: state.name, #"autocomplete="off" required autofocus"#))
      \(HTML.submit("Save", state.status, beside: page.button("Remove folder…", .tappedRemove)))
    </form>
    """
}

@MainActor
func feedCareView(_ state: FeedCareScreen.State, _ page: Page<FeedCareScreen>) -> HTML {
    let more = page.menu(.more, "More for feed care", [page.menuItem("Undo", .undid(step: nil), key: "z")])
    let bar = page.bar("Feed care", actions: [more])
    guard !state.groups.isEmpty else {
        let notice = HTML.empty(.check, "All is well", "No feed fails, has gone silent or repeats another.")
        return "\(bar)\(state.isLoaded ? notice : nil)"
    }
    let actions: HTML = """
        \(page.button("Try again", .tappedRetry))\
        \(page.button("Remove \(state.selectedCount)", .tappedRemove, isProminent: true))
        """
    let progress = state.status == .loading ? HTML.spinner : nil
    return """
        \(bar)
        <div class="scroll form care" tabindex="0">\(state.groups.map(page.group))</div>
        <div class="buttons end bulk">\(HTML.error(state.status.failure))\(progress)\
        \(state.selectedCount > 0 ? actions : HTML.hint("Select feeds to try again or remove together."))</div>
        """
}

extension Page<FeedCareScreen> {
    fileprivate func group(_ group: CareGroup) -> HTML {
        let rows = group.rows.map { row -> HTML in
            let choice = onInput("feed \(row.id)") { _ in .toggled(id: row.id) }
            let element: HTML = """
                <div class="setting"><label><input type="checkbox" \(choice) \(.flag("checked", row.isSelected))>\
                <span><bdi>\(row.title)</bdi>\(HTML.aside("\(row.reason)"))</span></label>\
                \(button(.more, "Edit \(row.title)", .tappedEditFeed(id: row.id)))</div>
                """
            return .part("feed \(row.id)", element)
        }
        let isSelected = group.rows.allSatisfy(\.isSelected)
        let title = "\(isSelected ? "Unselect" : "Select") all \(group.title.lowercased())"
        return """
            <div class="buttons" data-key="\(group.title) title"><h2>\(group.title) (\(group.rows.count))</h2>\
            \(button(title, .toggledGroup(title: group.title)))</div>
            <div class="group" data-key="\(group.title)">\(rows)</div>
            """
    }
}
