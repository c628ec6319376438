import TandemHTTP
import TandemScreens
import TandemWeb
import TicketsEngine

@MainActor
func signIn(_ state: SignInScreen.State, _ page: Page<SignInScreen>) -> HTML {
    """
    \(page.bar("Sign in to Gitea"))
    <form class="scroll form sign-in" \(page.onSubmit("sign in") { .submitted(token: Secret($0("token"))) })>
      \(page.field("Server", state.server, takesFocus: !state.isAgain) { .typedServer(text: $0) })
      \(page.field("Repository", state.repository) { .typedRepository(text: $0) })
      <label class="field">Access token<input name="token" type="password" autocomplete="current-password" \
    \(.flag("autofocus", state.isAgain))><span class="hint">\(state.tokenHint)</span></label>
      \(submit("Sign in", state.status))
    </form>
    """
}

@MainActor
func editor(_ state: EditorScreen.State, _ page: Page<EditorScreen>) -> HTML {
    """
    \(page.bar(state.heading))
    <form class="scroll form" \(page.onSubmit("save") { _ in .saved })>
      \(page.field("Title", state.title, takesFocus: true) { .typedTitle(text: $0) })
      \(page.field("Description", state.body, lines: 8) { .typedBody(text: $0) })
      \(submit("Save", state.saving))
    </form>
    """
}

private func submit(_ title: String, _ status: LoadStatus) -> HTML {
    let spinner: HTML = #"<span class="spinner" role="img" aria-label="Working"></span>"#
    return """
        \(HTML.error(status.failure))
        <div class="buttons end">\(status == .loading ? spinner : nil)\
        <button class="button prominent">\(title)</button></div>
        """
}
