import Foundation
import TandemDatabase

/// Picture files, and the database beside them through which processes agree on what is there and what goes next.
///
/// A row is written before its file and deleted after it. So a crash can leave a row with no file, which is only a
/// miss, but no picture that the budget does not count.
struct ImageFolder: Sendable {
    private let folder: URL
    private let index: Database

    init(_ folder: URL) {
        self.folder = folder
        let schema = """
            CREATE TABLE images (
                id INTEGER PRIMARY KEY AUTOINCREMENT, url TEXT NOT NULL UNIQUE, extension TEXT NOT NULL,
                size INTEGER NOT NULL, lastUse INTEGER NOT NULL
            );
            CREATE INDEX imagesByUse ON images (lastUse, size);
            """
        index = Database(file: folder.appending(path: "index.sqlite"), migrations: [Migration("images", sql: schema)])
    }

    private static let fileName: SQL = "id || '.' || extension"
    private static let nextUse: SQL = "(SELECT coalesce(max(lastUse), 0) + 1 FROM images)"

    var byteCount: Int {
        get async throws { try await index.read(Self.byteCount) }
    }

    func file(for url: String) async throws -> URL? {
        let name = try await index.read {
            try $0.fetchOne(String.self, "SELECT \(Self.fileName) FROM images WHERE url = \(url)")
        }
        return name.map { folder.appending(path: $0) }.flatMap { Self.exists($0) ? $0 : nil }
    }

    func add(_ data: Data, format: ImageFormat, for url: String) async throws -> URL {
        let id = try await index.write { db in
            try db.fetchAll(
                """
                INSERT INTO images (url, extension, size, lastUse)
                VALUES (\(url), \(format.rawValue), \(data.count), \(Self.nextUse))
                ON CONFLICT (url) DO UPDATE
                SET (extension, size, lastUse) = (excluded.extension, excluded.size, excluded.lastUse) RETURNING id
                """
            ) { $0.int(0) }[0]
        }
        let file = folder.appending(path: "\(id).\(format.rawValue)")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try data.write(to: file, options: .atomic)
        return file
    }

    /// Makes `urls` the most recently used, in their order.
    func noteUses(_ urls: [String]) async throws {
        guard !urls.isEmpty else { return }
        try await index.write { db in
            for url in urls { try db.execute("UPDATE images SET lastUse = \(Self.nextUse) WHERE url = \(url)") }
        }
    }

    /// Deletes the least recently used pictures until at most `target` bytes, or only `spared` ones, are left.
    func evict(downTo target: Int, sparing spared: Set<String>) async throws {
        try await index.write { db in
            var excess = try Self.byteCount(in: db) - target
            let oldestFirst = try db.fetchAll("SELECT url, \(Self.fileName), size FROM images ORDER BY lastUse") {
                (url: $0.string(0), name: $0.string(1), size: $0.int(2))
            }
            for image in oldestFirst where excess > 0 && !spared.contains(image.url) {
                let file = folder.appending(path: image.name)
                if Self.exists(file) { try FileManager.default.removeItem(at: file) }
                try db.execute("DELETE FROM images WHERE url = \(image.url)")
                excess -= image.size
            }
        }
    }

    private static func exists(_ file: URL) -> Bool { FileManager.default.fileExists(atPath: file.path) }

    @Sendable private static func byteCount(in db: Connection) throws -> Int {
        try db.fetchOne(Int.self, "SELECT sum(size) FROM images") ?? 0
    }
}
