import TandemEssentials
import TandemHTTP

/// Downloads pictures once and keeps them, on disk and in memory, each within a budget of bytes.
///
/// The least recently used go first. Requests for one picture share a download, a file is whole or absent, and several
/// processes may use one folder. Only PNG, JPEG, GIF, WebP, AVIF, ICO and SVG are accepted. An SVG file can hold
/// scripts, so a web server must send it with a content security policy that forbids them.
public actor ImageCache {
    /// The most bytes to keep on disk. Protected pictures and the newest one are kept even beyond it, and once they
    /// fill it, others may add a twentieth.
    private var diskBudget: Int

    private let client: HTTPClient
    private let folder: ImageFolder
    private let protected: @Sendable () async throws -> Set<String>
    private let downloads = SharedWork<PictureSource, URL>()
    private var memory: ImageMemory
    /// While protected pictures alone are over the budget, the size at which looking for others is next worth its cost.
    private var nextTrimSize = 0
    /// Uses are written in batches, so that showing a picture seldom costs a write.
    private var unwrittenUses: [String] = []

    /// Creates a cache. It touches no file until it is used.
    ///
    /// - Parameters:
    ///   - folder: A folder for the cache alone.
    ///   - transport: Carries the downloads, which bear no credentials.
    ///   - userAgent: Names the app to the servers.
    ///   - diskBudget: The most bytes to keep on disk.
    ///   - memoryBudget: The most bytes that ``data(for:trustedHost:)`` keeps in memory.
    ///   - protected: The addresses that are never evicted. It is asked only when something has to go.
    public init(
        folder: URL, transport: any HTTPTransport, userAgent: String = "Tandem", diskBudget: Int = 200 << 20,
        memoryBudget: Int = 16 << 20, protected: @escaping @Sendable () async throws -> Set<String> = { [] }
    ) {
        var client = HTTPClient(transport: transport)
        client.headers = ["User-Agent": userAgent, "Accept": "image/*"]
        self.client = client
        self.folder = ImageFolder(folder)
        self.diskBudget = diskBudget
        self.protected = protected
        memory = ImageMemory(budget: memoryBudget)
    }

    /// The bytes that pictures take on disk.
    public var diskUse: Int {
        get async throws { try await folder.byteCount }
    }

    /// The file that holds the picture at `url`, downloaded if need be. Its extension matches its content.
    ///
    /// No loopback, link-local or private address is fetched, other than on `trustedHost`, even by a redirect. A
    /// `data:` address in Base64 needs no request.
    ///
    /// - Throws: ``SyncFailure`` or `CancellationError`.
    public func file(for url: String, trustedHost: String? = nil) async throws -> URL {
        try await file(for: url, trustedHost: trustedHost, referrer: nil)
    }

    /// The same for a picture that the page at `referrer` shows. Its server is told that page's site, and no more.
    public func file(for url: String, trustedHost: String?, referrer: String?) async throws -> URL {
        try await SyncFailure.classifying(now: { Date() }) {
            if let file = try await storedFile(for: url) { return file }
            let source = PictureSource(url: url, trustedHost: trustedHost, referrer: referrer)
            return try await downloads.value(for: source) { try await self.download(source) }
        }
    }

    /// The bytes of the picture at `url`: from memory, or else as ``file(for:trustedHost:)`` finds it.
    public func data(for url: String, trustedHost: String? = nil) async throws -> Data {
        try await SyncFailure.classifying(now: { Date() }) {
            if let data = memory.data(for: url) {
                await noteUse(of: url)
                return data
            }
            let data = try Data(contentsOf: await file(for: url, trustedHost: trustedHost))
            memory.insert(data, for: url)
            return data
        }
    }

    /// The file that holds the picture at `url`, if there is one already. It makes no request.
    public func storedFile(for url: String) async throws -> URL? {
        let name = PictureSource.name(of: url)
        guard let file = try await folder.file(for: name) else { return nil }
        await noteUse(of: name)
        return file
    }

    /// Changes the budget for as long as this cache lives, and evicts what no longer fits.
    public func setDiskBudget(_ bytes: Int) async throws {
        diskBudget = max(0, bytes)
        nextTrimSize = 0
        try await trim(sparing: [])
    }

    /// Changes the budget, and leaves evicting to the next download.
    package func expectDiskBudget(_ bytes: Int) { diskBudget = max(0, bytes) }

    /// The bytes of each of `urls` that is stored. It counts as no use of them.
    package func sizes(of urls: [String]) async throws -> [String: Int] {
        let sizes = try await folder.sizes(of: urls.map(PictureSource.name))
        return Dictionary(zip(urls, sizes).compactMap { url, size in size.map { (url, $0) } }) { first, _ in first }
    }

    /// Has `urls` evicted after all other pictures, and the first of them last.
    package func prefer(_ urls: [String]) async {
        unwrittenUses += urls.reversed().map(PictureSource.name)
        await writeUses()
    }

    /// Deletes pictures that have turned out not to be wanted.
    package func remove(_ urls: [String]) async throws { try await folder.remove(urls.map(PictureSource.name)) }

    /// Closes the cache's index for good, as a program must before it exits.
    public func shutDown() async { await folder.shutDown() }

    private func download(_ source: PictureSource) async throws -> URL {
        let name = PictureSource.name(of: source.url)
        // Another download may have finished since the caller looked.
        if let file = try await folder.file(for: name) { return file }
        let data = try await source.bytes(by: client)
        guard let format = ImageFormat(of: data) else {
            throw HTTPError(.malformed("something other than a picture"), url: URL(address: name))
        }
        await writeUses()
        let file = try await folder.add(data, format: format, for: name)
        try await trim(sparing: [name])
        return file
    }

    private func trim(sparing newest: Set<String>) async throws {
        guard try await folder.byteCount > max(diskBudget, nextTrimSize) else { return }
        await writeUses()
        // Going a little under the budget spares the next downloads an eviction each.
        let size = try await folder.evict(downTo: diskBudget - diskBudget / 20, sparing: protected().union(newest))
        nextTrimSize = size + size / 20
    }

    private func noteUse(of url: String) async {
        unwrittenUses.append(url)
        if unwrittenUses.count >= 32 { await writeUses() }
    }

    private func writeUses() async {
        let uses = unwrittenUses
        unwrittenUses = []
        // Losing these only blurs the order of eviction, and a full disk must not hide pictures that are stored.
        try? await folder.noteUses(uses)
    }
}
