import TandemEssentials

/// A folder that holds databases. What is created in it is for its owner alone.
struct Folder {
    let url: URL

    func create() throws {
        try FileManager.default.createDirectory(
            at: url, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    }

    /// Runs `body` while no other process or thread is doing so for this folder. A kill frees the lock.
    func whileLocked<Value>(_ patience: Patience, path: String, _ body: () throws -> Value) throws -> Value {
        let descriptor = open(url.path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw DatabaseError(.notWritable, path: path) }
        defer { close(descriptor) }
        let start = ContinuousClock.now
        while flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
            guard patience.pause(waitingSince: start) else { throw DatabaseError(.busy, path: path) }
        }
        return try body()
    }

    /// Makes the renames so far survive a power cut.
    func synchronize() {
        let descriptor = open(url.path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return }
        fsync(descriptor)
        close(descriptor)
    }
}

extension URL {
    /// The absolute path of the file or, if it is a symbolic link, of its target, beside which SQLite keeps the log.
    var followingLink: URL {
        let isLink = (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) != nil
        return URL(filePath: (isLink ? resolvingSymlinksInPath() : absoluteURL).path)
    }

    /// The file beside this one whose name is this one's and `suffix`.
    func sibling(_ suffix: String) -> URL { URL(filePath: path + suffix) }

    /// The write-ahead log of the database in this file.
    var log: URL { sibling("-wal") }

    var exists: Bool { FileManager.default.fileExists(atPath: path) }

    var isFolder: Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    var folder: Folder { Folder(url: deletingLastPathComponent()) }

    func removeIfPresent() { unlink(path) }

    /// Removes the write-ahead log and its index.
    func removeLog() {
        log.removeIfPresent()
        sibling("-shm").removeIfPresent()
    }

    /// Creates an empty file that only its owner can read. SQLite gives its side files the same permissions.
    func createPrivateFile() throws { _ = try OpenFile.creatingPrivately(path) }

    /// Renames the file, replacing any at `destination` in the same step.
    func move(over destination: URL) throws {
        guard rename(path, destination.path) == 0 else { throw POSIXError.last }
        destination.folder.synchronize()
    }

    /// Gives the file a second name. Where that cannot be done, as on Android, it makes a copy.
    func duplicate(as destination: URL) throws {
        if link(path, destination.path) != 0 { try FileManager.default.copyItem(at: self, to: destination) }
    }

    /// Keeps other users from reading the file, unless they may write it too, which shows that it is shared on purpose.
    func makePrivate() {
        var status = stat()
        guard stat(path, &status) == 0, status.st_mode & 0o022 == 0 else { return }
        chmod(path, status.st_mode & 0o700)
    }
}
