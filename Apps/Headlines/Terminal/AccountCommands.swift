import HeadlinesLibrary
import TandemAccounts
import TandemTerminal

let accountCommands: [Command] = [
    .library(
        "login URL [--user NAME] [--api API]",
        "Sign in to your server over the API “reader” (Google Reader) or, by default, “fever”; the password is asked for"
    ) { context in
        guard let user = context.arguments["--user"] else {
            throw UsageError("The form is “headlines login URL --user NAME”.")
        }
        let api = context.arguments["--api"]?.lowercased()
        let apis = SyncServices.choices.map(\.id)
        guard api.map(apis.contains) ?? true else { throw UsageError("--api is \(apis.joined(separator: " or ")).") }
        try await context.library.account.signIn(api: api, server: context.operands[0], user: user, password: .ask())
        context.say("Signed in as \(user). Run “headlines sync” to fetch your articles.")
    }.explained(
        "The server's feeds then appear beside your own.\n  headlines login reader.example.com --user ada --api reader"),
    .library("sync", "Send your changes to the account, and fetch its articles") { context in
        do {
            let account = context.library.account
            let report = try await context.showingProgress("Syncing", of: account.job) { try await account.sync() }
            try await context.library.tidier.tidyUp()
            context.say(report.summary)
        } catch {
            if let count = try await context.library.account.current()?.waitingCount, count > 0 {
                context.note("\(count.counting("change")) will be sent by the next sync.")
            }
            throw error
        }
        for refusal in try await context.library.account.current()?.refusals ?? [] {
            context.note("Refused: \(refusal)")
        }
        try await context.library.account.dismissRefusedEdits()
    },
    .library("logout [--force]", "Sign out, and remove the account's articles from this device") { context in
        do {
            let keptCount = try await context.library.account.signOut(discardingEdits: context.arguments.has("--force"))
            let kept = " Kept \(keptCount.counting("starred article")) that the server no longer has."
            context.say("Signed out." + (keptCount == 0 ? "" : kept))
        } catch let warning as UnsentEdits {
            throw LibraryError("\(warning) Run “headlines sync” first, or add --force.")
        }
    },
]
