import HeadlinesLibrary
import TandemAccounts
import TandemHTTP
import TandemTerminal

let accountCommands: [Command] = [
    .library("login URL [--user NAME]", "Sign in to a server with the Fever API; the password is asked for") {
        context in
        guard let user = context.arguments["--user"] else {
            throw UsageError("The form is “headlines login URL --user NAME”.")
        }
        try await context.library.signIn(server: context.operands[0], user: user, password: .ask())
        context.say("Signed in as \(user). Run “headlines sync” to fetch your articles.")
    },
    .library("sync", "Send your changes to the account, and fetch its articles") { context in
        do {
            let report = try await context.library.sync()
            try await context.library.tidyUp()
            context.say(report.summary)
        } catch {
            if let count = try await context.library.account()?.waitingCount, count > 0 {
                context.note("\(count.counting("change")) will be sent by the next sync.")
            }
            throw error
        }
        for refusal in try await context.library.account()?.refusals ?? [] { context.note("Refused: \(refusal)") }
        try await context.library.dismissRefusedEdits()
    },
    .library("logout [--force]", "Sign out, and remove the account's articles from this device") { context in
        do {
            try await context.library.signOut(discardingEdits: context.arguments.has("--force"))
        } catch let warning as UnsentEdits {
            throw LibraryError("\(warning) Run “headlines sync” first, or add --force.")
        }
        context.say("Signed out.")
    },
]
