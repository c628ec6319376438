/// A zone from the system's time zone database, in the format of RFC 8536.
struct ZoneFile: Sendable {
    private static let known = Locked<[String: ZoneFile]>([:])

    /// The times at which the clocks changed, oldest first, each with the offset from then on.
    private var changes: [(time: Int, offset: Int)] = []
    private let firstOffset: Int
    /// What holds after the last change.
    private let rule: ZoneRule?

    /// `name` may be a publisher's text, so it can name nothing outside the database.
    static func named(_ name: String) -> ZoneFile? {
        let isPlain = name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "/_+-".contains($0)) }
        guard isPlain, name.utf8.count < 64 else { return nil }
        let path = name.split(separator: "/").joined(separator: "/")
        if let zone = known.withLock({ $0[path] }) { return zone }
        guard let zone = bytes(ofZone: path).flatMap(ZoneFile.init) else { return nil }
        known.withLock { $0[path] = zone }
        return zone
    }

    private static func bytes(ofZone name: String) -> Data? {
        #if os(Android)
            let bundles = ["/apex/com.android.tzdata/etc/tz/tzdata", "/system/usr/share/zoneinfo/tzdata"]
            let bundle = bundles.lazy.compactMap { try? Data(contentsOf: URL(filePath: $0), options: .alwaysMapped) }
            return bundle.first.flatMap { bytes(ofZone: name, inAndroidBundle: $0) }
        #else
            return try? Data(contentsOf: URL(filePath: "/usr/share/zoneinfo/" + name))
        #endif
    }

    /// Android keeps every zone in one file, after an index of their names.
    static func bytes(ofZone name: String, inAndroidBundle bundle: Data) -> Data? {
        let indexStart = bundle.number(at: 12)
        let zonesStart = bundle.number(at: 16)
        for entry in stride(from: indexStart, to: min(zonesStart, bundle.count), by: 52) {
            guard bundle.dropFirst(entry).starts(with: Array(name.utf8) + [0]) else { continue }
            let start = zonesStart + bundle.number(at: entry + 40)
            return Data(bundle.dropFirst(start).prefix(bundle.number(at: entry + 44)))
        }
        return nil
    }

    /// A file has its data twice: with times of four bytes, and then with times of eight.
    init?(_ file: Data) {
        guard let old = Block(file, start: 0, timeWidth: 4), let block = Block(file, start: old.end, timeWidth: 8)
        else {
            return nil
        }
        func offset(ofKind kind: Int) -> Int { file.number(at: block.kindsStart + 6 * kind) }
        for index in 0..<block.changeCount {
            let time = file.number(at: block.timesStart + 8 * index, width: 8)
            let kind = Int(file[block.timesStart + 8 * block.changeCount + index])
            changes.append((time, offset(ofKind: kind)))
        }
        firstOffset = offset(ofKind: 0)
        rule = ZoneRule(String(decoding: file.dropFirst(block.end), as: UTF8.self).trimmed)
    }

    @Sendable func offset(at date: Date) -> Int {
        let passedCount = changes.prefix { Double($0.time) <= date.timeIntervalSince1970 }.count
        if passedCount == changes.count, let rule { return rule.offset(at: date) }
        return passedCount == 0 ? firstOffset : changes[passedCount - 1].offset
    }

    /// Where the parts are that follow one header.
    private struct Block {
        let changeCount: Int
        let timesStart: Int
        let kindsStart: Int
        let end: Int

        init?(_ file: Data, start: Int, timeWidth: Int) {
            let counts = (0..<6).map { file.number(at: start + 20 + 4 * $0) }
            guard file.dropFirst(start).starts(with: "TZif".utf8), counts.allSatisfy({ $0 >= 0 }) else { return nil }
            let flagBytes = counts[0] + counts[1]
            let leapSecondBytes = counts[2] * (timeWidth + 4)
            let kindBytes = counts[4] * 6
            let nameBytes = counts[5]
            changeCount = counts[3]
            timesStart = start + 44
            kindsStart = timesStart + changeCount * (timeWidth + 1)
            end = kindsStart + kindBytes + nameBytes + leapSecondBytes + flagBytes
            guard end <= file.count else { return nil }
        }
    }
}

extension Data {
    /// A signed big-endian number, or 0 past the end.
    fileprivate func number(at offset: Int, width: Int = 4) -> Int {
        let bytes = dropFirst(offset).prefix(width)
        let sign = bytes.first.map { $0 < 0x80 ? 0 : -1 } ?? 0
        return bytes.reduce(sign) { $0 << 8 | Int($1) }
    }
}
