import TandemDatabase
import TandemEssentials

/// Picture files, and the database beside them through which processes agree on what is there and what goes next.
///
/// A row is written before its file and deleted after it. So a crash can leave a row with no file, which is only a
/// miss, but no picture that the budget does not count.
struct ImageFolder: Sendable {
    static let firstSchema = Migration(
        "images",
        sql: """
            CREATE TABLE images (
                id INTEGER PRIMARY KEY AUTOINCREMENT, url TEXT NOT NULL UNIQUE, extension TEXT NOT NULL,
                size INTEGER NOT NULL, lastUse INTEGER NOT NULL
            );
            CREATE INDEX imagesByUse ON images (lastUse, size);
            """)

    private static let fileName: SQL = "id || '.' || extension"
    private static let nextUse: SQL = "(SELECT coalesce(max(lastUse), 0) + 1 FROM images)"

    private let folder: URL
    private let index: Database
    private let addresses: AddressList

    init(_ folder: URL) {
        let addresses = AddressList(file: folder.appending(path: "addresses"))
        let listAddresses = Migration("images.addresses") { try addresses.append(Self.namesAndAddresses(in: $0)) }
        var safeguards = Safeguards()
        safeguards.advice = "Stop the other programs that use it, and it will be rebuilt."
        safeguards.derived = [DerivedTables(["images"]) { try Self.index(folder, by: addresses, in: $0) }]
        self.folder = folder
        self.addresses = addresses
        index = Database(
            file: folder.appending(path: "index.sqlite"), migrations: [Self.firstSchema, listAddresses],
            safeguards: safeguards, seed: { try Self.index(folder, by: addresses, in: $0) })
    }

    func shutDown() async { await index.shutDown() }

    var byteCount: Int {
        get async throws { try await repairingIndex { try await index.read(Self.byteCount) } }
    }

    func file(for url: String) async throws -> URL? {
        let query: SQL = "SELECT \(Self.fileName) FROM images WHERE url = \(url)"
        let name = try await repairingIndex { try await index.read { try $0.fetchOne(String.self, query) } }
        return name.map { folder.appending(path: $0) }.flatMap { Self.exists($0) ? $0 : nil }
    }

    /// Nil for each picture that is not there.
    func sizes(of urls: [String]) async throws -> [Int?] {
        guard !urls.isEmpty else { return [] }
        let names = try await repairingIndex {
            try await index.read { db in
                try urls.map { try db.fetchOne(String.self, "SELECT \(Self.fileName) FROM images WHERE url = \($0)") }
            }
        }
        return names.map { name in name.flatMap { folder.appending(path: $0).byteCount } }
    }

    func add(_ data: Data, format: ImageFormat, for url: String) async throws -> URL {
        let name = try await write { db in
            let name = try db.fetchAll(
                String.self,
                """
                INSERT INTO images (url, extension, size, lastUse)
                VALUES (\(url), \(format.rawValue), \(data.count), \(Self.nextUse))
                ON CONFLICT (url) DO UPDATE
                SET (extension, size, lastUse) = (excluded.extension, excluded.size, excluded.lastUse)
                RETURNING \(Self.fileName)
                """)[0]
            try addresses.append([(name, url)])
            return name
        }
        let file = folder.appending(path: name)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try folder.excludeFromDeviceBackups()
        try data.write(to: file, options: .atomic)
        return file
    }

    /// Makes `urls` the most recently used, in their order.
    func noteUses(_ urls: [String]) async throws {
        guard !urls.isEmpty else { return }
        try await write { db in
            for url in urls { try db.execute("UPDATE images SET lastUse = \(Self.nextUse) WHERE url = \(url)") }
        }
    }

    /// Deletes the least recently used pictures until at most `target` bytes, or only `spared` ones, are left.
    ///
    /// Returns how many bytes are left.
    func evict(downTo target: Int, sparing spared: Set<String>) async throws -> Int {
        try await write { db in
            let sizeBefore = try Self.byteCount(in: db)
            var size = sizeBefore
            let oldestFirst = try db.fetchAll("SELECT url, \(Self.fileName), size FROM images ORDER BY lastUse") {
                (url: $0.string(0), name: $0.string(1), size: $0.int(2))
            }
            for image in oldestFirst where size > target && !spared.contains(image.url) {
                try remove(image.url, named: image.name, in: db)
                size -= image.size
            }
            if size < sizeBefore { try addresses.replaceAll(with: Self.namesAndAddresses(in: db)) }
            return size
        }
    }

    func remove(_ urls: [String]) async throws {
        try await write { db in
            for url in urls {
                let name = try db.fetchOne(String.self, "SELECT \(Self.fileName) FROM images WHERE url = \(url)")
                if let name { try remove(url, named: name, in: db) }
            }
        }
    }

    private func remove(_ url: String, named name: String, in db: Connection) throws {
        let file = folder.appending(path: name)
        if Self.exists(file) { try FileManager.default.removeItem(at: file) }
        try db.execute("DELETE FROM images WHERE url = \(url)")
    }

    // MARK: Rebuilding the index

    private func write<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value) async throws -> Value
    {
        try await repairingIndex { try await index.write(body) }
    }

    /// The database mends damage to the table by itself. This is for a file that cannot even be opened.
    private func repairingIndex<Value>(_ job: () async throws -> Value) async throws -> Value {
        do {
            return try await job()
        } catch let error as DatabaseError where error.reason == .damaged {
            guard let report = try? await index.repair() else { throw error }
            if let damaged = report.damagedFile { try FileManager.default.removeItem(at: damaged) }
            return try await job()
        }
    }

    /// Gives a row to each picture file whose address is known, and deletes the others, which no budget would count.
    private static func index(_ folder: URL, by addresses: AddressList, in db: Connection) throws {
        let urls = Dictionary(addresses.entries.map { ($0.name, $0.url) }) { _, later in later }
        for name in try FileManager.default.contentsOfDirectory(atPath: folder.path) {
            let file = folder.appending(path: name)
            guard let id = Int64(file.deletingPathExtension().lastPathComponent),
                ImageFormat(rawValue: file.pathExtension) != nil
            else { continue }
            let insert: SQL = """
                INSERT OR IGNORE INTO images (id, url, extension, size, lastUse)
                VALUES (\(id), \(urls[name]), \(file.pathExtension), \(file.byteCount), \(id))
                """
            if try db.execute(insert) == 0 { try FileManager.default.removeItem(at: file) }
        }
    }

    private static func namesAndAddresses(in db: Connection) throws -> [(name: String, url: String)] {
        try db.fetchAll("SELECT \(fileName), url FROM images ORDER BY id") { ($0.string(0), $0.string(1)) }
    }

    private static func exists(_ file: URL) -> Bool { FileManager.default.fileExists(atPath: file.path) }

    @Sendable private static func byteCount(in db: Connection) throws -> Int {
        try db.fetchOne(Int.self, "SELECT sum(size) FROM images") ?? 0
    }
}
