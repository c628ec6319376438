import Foundation
import HeadlinesScreens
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
              \(HTML.setting("Import an OPML file", isLabel: true, .fileChooser(choose)))
            </div>
            \(starters.map { "<h2>Feeds to start with</h2>\($0)" as HTML })
          </form>
        </div>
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
        .saved(title: $0("title"), folder: $0("folder"), user: $0("user"), password: Secret($0("password")))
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
    let times = [("Last updated", state.updatedAt), ("Next refresh", state.dueAt)].compactMap { title, date in
        date.map { HTML.setting(title, .aside(.time($0, isRelative: false))) }
    }
    let removal =
        state.removalWarning.map { page.confirmation($0, "Remove") { .answeredRemoval(isConfirmed: $0) } }
        ?? .setting("Stop following", page.button("Remove…", .tappedRemove))
    return """
        \(page.bar("Edit feed"))\(HTML.problem(state.problem, state.problemKind))
        <form class="scroll form" \(submit)>
          \(HTML.field("Name", name: "title", value: state.title, #"autocomplete="off""#))
          \(folder)\(state.isSynced ? nil : login)
          <div class="group">\(HTML.setting("Address", note: state.url, nil))\(times)
            \(state.isEditable ? removal : nil)</div>
          \(HTML.submit("Save", state.status, beside: page.button("Cancel", .cancelled)))
        </form>
        """
}
