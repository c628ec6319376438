import TandemEssentials

/// Deep links that wait for the app, in a folder. A share extension on iOS cannot open its app, so it leaves one here.
public struct LinkInbox: Sendable {
    private let folder: URL

    /// Creates an inbox. The folder is made when the first link is added.
    public init(folder: URL) { self.folder = folder }

    /// Leaves a link, from any process.
    public func add(_ link: Link) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let name = "\(Int64(Date().timeIntervalSince1970 * 1e6))-\(UUID()).link"
        try Data(link.description.utf8).write(to: folder.appending(path: name), options: .atomic)
    }

    /// Removes and returns the oldest link. One that cannot be read now stays for the next time.
    package func take() -> String? {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        guard let oldest = names.filter({ $0.hasSuffix(".link") }).min() else { return nil }
        let file = folder.appending(path: oldest)
        do {
            let link = String(decoding: try Data(contentsOf: file), as: UTF8.self)
            try FileManager.default.removeItem(at: file)
            return link
        } catch {
            return nil
        }
    }
}
