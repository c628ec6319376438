import HeadlinesLibrary
import TandemEssentials
import TandemTerminal

let markingCommands: [Command] = [
    .library("read ID...", "Mark articles as read") { try await $0.library.marks.mark($0.articleIDs(), read: true) },
    .library("unread ID...", "Mark articles as unread") {
        try await $0.library.marks.mark($0.articleIDs(), read: false)
    },
    .library("star ID...", "Star articles, which keeps them for good") {
        try await $0.library.marks.mark($0.articleIDs(), starred: true)
    },
    .library("unstar ID...", "Take stars away") { try await $0.library.marks.mark($0.articleIDs(), starred: false) },
    .library(
        "read-all [--feed URL] [--folder F] [--today] [--older-than DAYS]", "Mark everything, or a part, as read"
    ) { context in
        let days = try context.arguments.number("--older-than", in: 1...36500)
        let part = days.map { ArticleList.Part.before(context.library.now() - TimeInterval($0) * 86400) } ?? .all
        let marking = try await context.library.marks.markRead(part, of: .stored(context.query()))
        context.say(marking.map { "\($0.summary) “headlines undo” takes it back." } ?? "Nothing was unread.")
    }.explained("\(Context.namingFeeds)\n  headlines read-all --folder News --older-than 7"),
    .library("undo", "Take back the last read-all, mute or remove") { context in
        context.say(try await context.library.history.undo())
    }.explained("Run it again to go further back. Marks and stars that were given in the browser count as steps too."),
]
