extension Error {
    /// What to tell a user. Without the rest of Foundation, an error about a file describes itself only as code.
    package var wording: String {
        if let error = self as? POSIXError { return String(cString: strerror(error.code.rawValue)) + "." }
        guard let error = self as? CocoaError, error.isFileError else { return "\(self)" }
        let cause = error.underlying?.wording ?? "Check the disk space and permissions."
        return "\(error.filePath ?? error.url?.path ?? "A file") could not be used. \(cause)"
    }
}
