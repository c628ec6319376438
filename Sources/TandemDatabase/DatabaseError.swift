import TandemEssentials

/// Why the database could not do what was asked. Its description is fit to show, and never holds a bound value.
public struct DatabaseError: Error, Equatable, Sendable, CustomStringConvertible {
    /// The kinds of failure.
    public enum Reason: Equatable, Sendable {
        /// A later version of the app wrote the file. It is left untouched.
        case newerVersion
        /// SQLite found damage. Nothing more is written to the file.
        case damaged
        /// The disk is full, or would not take the write.
        case diskFull
        /// The file or its folder cannot be opened for writing.
        case notWritable
        /// Another process has been writing for over a minute, or has the file open when it must be replaced.
        case busy
        /// The named migration failed and was rolled back.
        case migrationFailed(String)
        /// A constraint was violated.
        case constraint
        /// A statement is wrong, a row does not fit the type asked for, or a call cannot be carried out as asked.
        case statement
    }

    /// What went wrong.
    public let reason: Reason
    let detail: String
    let path: String
    /// Words that fit better than the reason's usual ones.
    private var message: String?

    init(_ reason: Reason, detail: String = "", path: String = "The database") {
        self.reason = reason
        self.detail = detail
        self.path = path
    }

    init(_ reason: Reason, saying message: String) {
        self.init(reason)
        self.message = message
    }

    /// The error for a failure of Foundation or of the system to write at `path`.
    init(writingTo path: String, cause: any Error) {
        let isFull = (cause as? CocoaError)?.code == .fileWriteOutOfSpace || (cause as? POSIXError)?.code == .ENOSPC
        self.init(isFull ? .diskFull : .notWritable, path: path)
    }

    /// Whether the file may still be read.
    var preventsOnlyWriting: Bool { reason == .diskFull || reason == .notWritable }

    /// The same error, with the app's own advice if it is about damage.
    func advising(_ advice: String) -> DatabaseError {
        guard reason == .damaged, message == nil else { return self }
        return DatabaseError(.damaged, saying: "\(path) is damaged, so nothing more is written to it. \(advice)")
    }

    /// What happened, to what, and what to do.
    public var description: String { message ?? usualMessage }

    private var usualMessage: String {
        switch reason {
        case .newerVersion: "\(path) was written by a newer version and was left untouched. Update the app to open it."
        case .damaged: "\(path) is damaged, so nothing more is written to it."
        case .diskFull: "\(path) could not be written: the disk is full or failing. Free some space and try again."
        case .notWritable: "\(path) cannot be opened for writing. Check the permissions of its folder."
        case .busy: "Another program has been writing to \(path) for over a minute. Try again when it has finished."
        case .migrationFailed(let name): "\(path) could not be upgraded at step “\(name)” and is unchanged: \(detail)"
        case .constraint, .statement: "\(path) refused a statement: \(detail).\(adviceOnMissingTable)"
        }
    }

    private var adviceOnMissingTable: String {
        let migrations = [
            "tandemList": "tandemLists", "tandemFetches": "tandemRepositories", "tandemOutbox": "outbox",
            "tandemSynced": "syncedTable",
        ]
        guard let missing = migrations.first(where: { detail.hasPrefix("no such table: \($0.key)") }) else { return "" }
        return " Add Migration.\(missing.value) to the database's migrations."
    }
}
