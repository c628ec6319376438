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
        /// Another process has been writing for over a minute.
        case busy
        /// The named migration failed and was rolled back.
        case migrationFailed(String)
        /// A constraint was violated.
        case constraint
        /// A statement is wrong, or a row does not fit the type asked for.
        case statement
    }

    /// What went wrong.
    public let reason: Reason
    let detail: String
    let path: String

    init(_ reason: Reason, detail: String = "", path: String = "The database") {
        self.reason = reason
        self.detail = detail
        self.path = path
    }

    /// What happened, to what, and what to do.
    public var description: String {
        switch reason {
        case .newerVersion: "\(path) was written by a newer version and was left untouched. Update the app to open it."
        case .damaged: "\(path) is damaged, so nothing more is written to it. Restore a backup, or move it away."
        case .diskFull: "\(path) could not be written: the disk is full or failing. Free some space and try again."
        case .notWritable: "\(path) cannot be opened for writing. Check the permissions of its folder."
        case .busy: "Another program has been writing to \(path) for over a minute. Try again when it has finished."
        case .migrationFailed(let name): "\(path) could not be upgraded at step “\(name)” and is unchanged: \(detail)"
        case .constraint, .statement: "\(path) refused a statement: \(detail)."
        }
    }
}
