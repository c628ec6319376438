import TandemEssentials

/// A folder through which a backup passes between the library and a file that the user picks in a shell.
///
/// It is removed with this object.
package final class BackupTray: Sendable {
    private let keeping: Keeping
    private let folder: URL

    /// Where a shell puts the file that is to be restored.
    package var incomingFile: URL { folder.appending(path: "incoming") }

    /// Touches no file.
    package init(for keeping: Keeping) {
        self.keeping = keeping
        folder = keeping.folder.appending(path: "transfers/\(UUID())")
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    /// Creates the folder, and removes those that killed runs have left.
    package func open() throws {
        let files = FileManager.default
        try files.createDirectory(at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        let parent = folder.deletingLastPathComponent()
        let trays = try files.contentsOfDirectory(atPath: parent.path).map { parent.appending(path: $0) }
        for tray in trays where tray.lastPathComponent != folder.lastPathComponent {
            let changedAt = try files.attributesOfItem(atPath: tray.path)[.modificationDate] as? Date
            if let changedAt, abs(changedAt.timeIntervalSinceNow) > 86400 { try files.removeItem(at: tray) }
        }
    }

    /// Writes a backup here, under a name fit for the user's own files.
    package func backUp() async throws -> (file: URL, byteCount: Int) {
        try open()
        let today = Zone.current.isoDay(of: keeping.now())
        let file = folder.appending(path: "Headlines-\(today).sqlite")
        try await keeping.backUp(to: file)
        return (file, file.byteCount ?? 0)
    }

    /// Restores ``incomingFile``, and returns what to tell the user.
    package func restore() async throws -> String {
        defer { try? FileManager.default.removeItem(at: incomingFile) }
        do {
            return try await keeping.restore(from: incomingFile)
        } catch {
            throw LibraryError("\(error)".replacing(incomingFile.path, with: "That file"))
        }
    }
}
