import TandemEssentials

/// A numeric address. This file wraps the C resolver, hence its pointers.
struct IPAddress {
    private let bytes: [UInt8]

    /// Reads every spelling that a resolver would, such as `127.1` and `0x7f000001`.
    init?(_ text: String) {
        var short = in_addr()
        var long = in6_addr()
        if inet_aton(text, &short) == 1 {
            bytes = withUnsafeBytes(of: short, Array.init)
        } else if inet_pton(AF_INET6, text, &long) == 1 {
            bytes = withUnsafeBytes(of: long, Array.init)
        } else {
            return nil
        }
    }

    var isPublic: Bool {
        if bytes.count == 4 { return Self.isPublic(bytes[0], bytes[1]) }
        let isMapped = bytes.prefix(10).allSatisfy { $0 == 0 }
        let isTranslated = bytes.starts(with: [0x00, 0x64, 0xFF, 0x9B])
        if isMapped || isTranslated { return Self.isPublic(bytes[12], bytes[13]) }
        if bytes.starts(with: [0x20, 0x02]) { return Self.isPublic(bytes[2], bytes[3]) }
        return bytes[0] & 0xE0 == 0x20
    }

    private static func isPublic(_ first: UInt8, _ second: UInt8) -> Bool {
        switch (first, second) {
        case (0, _), (10, _), (127, _), (224..., _): false
        case (100, 64...127), (169, 254), (172, 16...31), (192, 168): false
        default: true
        }
    }

    /// Blocks until the system's resolver answers.
    static func resolve(_ host: String) -> [String] {
        var list: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, nil, nil, &list) == 0, let first = list else { return [] }
        defer { freeaddrinfo(first) }
        return sequence(first: first) { $0.pointee.ai_next }.compactMap { entry in
            var text = [CChar](repeating: 0, count: 128)
            let status = getnameinfo(
                entry.pointee.ai_addr, entry.pointee.ai_addrlen, &text, 128, nil, 0, NI_NUMERICHOST)
            return status == 0 ? String(decoding: text.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self) : nil
        }
    }
}
