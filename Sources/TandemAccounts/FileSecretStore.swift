import TandemEssentials
import TandemHTTP

/// Keeps each secret in a file that only its owner can read. It is not encrypted. Processes may share the folder.
public struct FileSecretStore: SecretStore {
    private let folder: URL

    /// A store in `folder`, which is created when the first secret is saved.
    public init(folder: URL) { self.folder = folder }

    /// The secret saved under `name`.
    public func secret(named name: String) throws -> Secret? {
        do {
            return Secret(String(decoding: try Data(contentsOf: file(name)), as: UTF8.self))
        } catch let error as CocoaError where error.code == .fileReadNoSuchFile {
            return nil
        } catch {
            throw SecretStoreError("\(file(name).path) could not be read. Check its owner and permissions.")
        }
    }

    /// Saves or removes a secret. It is on the disk when this returns.
    public func setSecret(_ secret: Secret?, named name: String) throws {
        do {
            guard let secret else { return try FileManager.default.removeItemIfPresent(at: file(name)) }
            try write(Data(secret.reveal().utf8), to: file(name))
        } catch {
            throw SecretStoreError("\(file(name).path) could not be written. Check the disk space and permissions.")
        }
    }

    private func file(_ name: String) -> URL { folder.appendingPathComponent("\(name.asFileName).secret") }

    /// Foundation's atomic write sets permissions only afterwards, which leaves a moment when others can read.
    private func write(_ data: Data, to file: URL) throws {
        try FileManager.default.createDirectory(
            at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        let draft = folder.appendingPathComponent(".\(UUID())").path
        let opened = try OpenFile.creatingPrivately(draft)
        defer { unlink(draft) }
        try opened.append(data)
        try opened.synchronize()
        guard rename(draft, file.path) == 0 else { throw CocoaError(.fileWriteUnknown) }
    }
}
