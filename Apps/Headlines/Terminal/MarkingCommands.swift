import HeadlinesLibrary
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
    .library("read-all [--feed URL] [--folder F] [--today]", "Mark everything, or a part, as read") { context in
        let query = try await context.query()
        let ids = try await context.library.marks.markAllRead(in: query)
        context.say(
            ids.isEmpty ? "Nothing was unread." : "Marked \(ids.count) as read. “headlines undo” takes it back.")
    },
    .library("undo", "Take back the last read-all") { context in
        let count = try await context.library.marks.undoMarkingRead()
        context.say(count == 0 ? "There is nothing to undo." : "Marked \(count) as unread again.")
    },
]
