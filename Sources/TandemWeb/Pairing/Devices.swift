import TandemEssentials

/// The paired browsers and the unused pairing links, of which only hashes are stored.
///
/// Each is a small file that is read whenever it is needed. So another process can remove a device or make a link, with
/// no lock, and the server knows at once.
struct Devices: Sendable {
    struct Device: Codable, Equatable {
        let id: String
        let name: String
        let pairedAt: Date
        let lastSeen: Date
    }

    enum Standing: Equatable {
        case paired(id: String)
        case removed
        case unknown
    }

    /// The file `ID.device`, whose time of change is when the browser was last seen. Removal renames it `ID.removed`.
    private struct Record: Codable {
        let name: String
        let hostName: String?
        let tokenHash: String
        let pairedAt: Date
        let isByLink: Bool
    }

    private let folder: URL
    let now: @Sendable () -> Date

    /// The devices of the app whose data is in `dataFolder`.
    init(dataFolder: URL, now: @escaping @Sendable () -> Date = { Date() }) {
        folder = dataFolder.appending(path: "devices")
        self.now = now
    }

    /// Tells this app and its data from any other that is served at the same address.
    func siteID() throws -> String {
        if let id = text(in: "site"), !id.isEmpty { return id }
        let id = String(makeToken().prefix(12))
        try write(Data(id.utf8), to: "site")
        return id
    }

    // MARK: Devices

    /// The longest paired first.
    func all() -> [Device] {
        let devices = names(endingIn: "device").compactMap { id -> Device? in
            guard let record = record(in: "\(id).device") else { return nil }
            let lastSeen = modificationDate(of: "\(id).device") ?? record.pairedAt
            return Device(id: id, name: record.name, pairedAt: record.pairedAt, lastSeen: lastSeen)
        }
        return devices.sorted { $0.pairedAt < $1.pairedAt }
    }

    /// Pairs a browser, and returns the token by which it will be known.
    func add(name: String, host: String, isByLink: Bool) throws -> String {
        let id = String(makeToken().prefix(8))
        let token = "\(id).\(makeToken())"
        let record = Record(
            name: name, hostName: ServerAddress.name(in: host), tokenHash: sha256(token.utf8), pairedAt: now(),
            isByLink: isByLink)
        try write(JSONEncoder().encode(record), to: "\(id).device")
        forgetSurplus()
        return token
    }

    /// A token counts only under the host name at which it was given.
    func standing(of token: String, at host: String) -> Standing {
        let id = String(token.prefix { $0 != "." })
        func matches(_ file: String) -> Bool {
            guard Self.isID(id), let record = record(in: file) else { return false }
            return record.tokenHash == sha256(token.utf8) && record.hostName == ServerAddress.name(in: host)
        }
        if matches("\(id).device") { return .paired(id: id) }
        return matches("\(id).removed") ? .removed : .unknown
    }

    func isPaired(_ id: String) -> Bool {
        Self.isID(id) && FileManager.default.fileExists(atPath: path("\(id).device"))
    }

    func noteVisit(of id: String) {
        // The time is only for the list.
        try? FileManager.default.setAttributes([.modificationDate: now()], ofItemAtPath: path("\(id).device"))
    }

    /// Returns whether there was such a device. Unused links go too, since it may have made or seen them.
    func remove(_ id: String) throws -> Bool {
        guard isPaired(id) else { return false }
        guard rename(path("\(id).device"), path("\(id).removed")) == 0 else { throw unwritable }
        for hash in names(endingIn: "link") { unlink(path("\(hash).link")) }
        return true
    }

    /// A script that opens the printed address afresh for each request would otherwise fill the folder.
    private func forgetSurplus() {
        let byAddress = all().filter { record(in: "\($0.id).device")?.isByLink == false }
        let latestFirst = byAddress.sorted { $0.lastSeen > $1.lastSeen }
        for device in latestFirst.dropFirst(Limits.devicesByAddress) { unlink(path("\(device.id).device")) }
    }

    // MARK: Links

    /// Remembers where the server is, for ``makeLink()``.
    func noteOrigin(_ origin: String) throws {
        if text(in: "origin") != origin { try write(Data(origin.utf8), to: "origin") }
    }

    /// An address that pairs one browser, within ``Limits/linkMinutes``.
    func makeLink() throws -> String {
        guard let origin = text(in: "origin") else {
            throw ServeError("No other device can reach the app yet. Run “serve” with --listen or --origin first.")
        }
        for hash in names(endingIn: "link") where !isFresh(hash) { unlink(path("\(hash).link")) }
        let code = makeToken()
        try write(Data(String(now().timeIntervalSince1970).utf8), to: "\(sha256(code.utf8)).link")
        return "\(origin)\(Pairing.linkPath)?code=\(code)"
    }

    /// Whether `code` is that of a link. Of two who bring it at once, only one can delete its file.
    func useLink(code: String) -> Bool {
        let hash = sha256(code.utf8)
        return isFresh(hash) && unlink(path("\(hash).link")) == 0
    }

    private func isFresh(_ hash: String) -> Bool {
        guard let madeAt = text(in: "\(hash).link").flatMap(TimeInterval.init) else { return false }
        return abs(now().timeIntervalSince1970 - madeAt) < TimeInterval(Limits.linkMinutes * 60)
    }

    // MARK: Files

    private static func isID(_ text: String) -> Bool { text.utf8.count == 8 && text.allSatisfy(\.isHexDigit) }

    private var unwritable: ServeError {
        ServeError("\(folder.path) could not be written. Check the disk space and permissions.")
    }

    private func path(_ name: String) -> String { folder.appending(path: name).path }

    private func text(in name: String) -> String? { try? String(contentsOfFile: path(name), encoding: .utf8) }

    private func record(in name: String) -> Record? {
        text(in: name).flatMap { try? JSONDecoder().decode(Record.self, from: Data($0.utf8)) }
    }

    private func modificationDate(of name: String) -> Date? {
        (try? FileManager.default.attributesOfItem(atPath: path(name)))?[.modificationDate] as? Date
    }

    private func names(endingIn kind: String) -> [String] {
        let files = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        return files.filter { $0.hasSuffix(".\(kind)") }.map { String($0.dropLast(kind.count + 1)) }
    }

    private func write(_ data: Data, to name: String) throws {
        do {
            try FileManager.default.createDirectory(
                at: folder.deletingLastPathComponent(), withIntermediateDirectories: true)
            mkdir(folder.path, 0o700)
            try data.write(to: folder.appending(path: name), options: .atomic)
        } catch {
            throw unwritable
        }
    }
}
