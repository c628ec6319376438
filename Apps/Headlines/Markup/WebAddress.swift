import TandemEssentials

/// Addresses as publishers write them. Ordinary absolute ones are handled as bytes, with no URL parsing.
package enum WebAddress {
    /// The absolute http(s) address that `reference` names, or nil if it names none.
    ///
    /// A user name and password in `base` are not passed on to the result.
    package static func resolve(_ reference: String, against base: URL?) -> String? {
        guard reference.utf8.count <= maximumLength else { return nil }
        if reference.utf8.withContiguousStorageIfAvailable(isOrdinary) == true { return reference }
        guard let trimmed = reference.trimmedOrNil else { return nil }
        if let parts = Parts(trimmed) {
            guard !parts.bytes[parts.host].contains(where: \.isSpace) else { return nil }
            return Parts(escaping(trimmed, where: needsEscape))?.normalized
        }
        if trimmed.hasPrefix("//") { return resolve("\(base?.scheme ?? "https"):\(trimmed)", against: nil) }
        // Left to itself, URL escapes the percent signs too when it meets a character that needs escaping.
        let escaped = escaping(trimmed) { needsEscape($0) || $0 >= 0x80 || "[]{}|^`".utf8.contains($0) }
        guard let base, let absolute = URL(address: escaped, relativeTo: base)?.absoluteString,
            absolute.utf8.count <= escaped.utf8.count + maximumBaseLength, let parts = Parts(absolute)
        else { return nil }
        return parts.scheme + parts.bytes.string(parts.host.lowerBound..<parts.bytes.count)
    }

    /// The `mailto:` address that `reference` names, or nil if it names none.
    static func mail(_ reference: String) -> String? {
        guard reference.utf8.count <= maximumLength else { return nil }
        let bytes = Array(HTMLText.line(reference).utf8)
        guard bytes.has("mailto:", at: 0) else { return nil }
        return "mailto:" + escaping(bytes.string(7..<bytes.count), where: needsEscape)
    }

    /// `address` less the parameters that only record how a reader came to it.
    package static func withoutTracking(_ address: String) -> String {
        guard address.utf8.contains(0x3D), let parts = Parts(address) else { return address }
        let query = parts.untrackedQuery
        let fragment = parts.untrackedFragment
        guard query.count + fragment.count < parts.bytes.count - parts.path.upperBound else { return address }
        return String(decoding: parts.bytes[..<parts.path.upperBound] + query + fragment, as: UTF8.self)
    }

    /// A key that is equal for two links to one story.
    ///
    /// It ignores the scheme, `www.`, the host's letter case, a default port, a trailing slash and tracking
    /// parameters. A fragment is kept, as it may name one entry of a page, unless it only names a place in an article.
    package static func storyKey(_ address: String) -> String {
        guard let parts = Parts(address) else { return address }
        var key = parts.bytes[parts.host].map(\.lowercased)
        if key.has("www.", at: 0) { key.removeFirst(4) }
        let port = (parts.isSecure ? ":443" : ":80").utf8
        if key.suffix(port.count).elementsEqual(port) { key.removeLast(port.count) }
        key += parts.bytes[parts.path]
        if key.last == 0x2F { key.removeLast() }
        key += parts.untrackedQuery
        let fragment = parts.untrackedFragment
        if !fragment.isEmpty, !placeFragments.contains(String(decoding: fragment, as: UTF8.self)) { key += fragment }
        return String(decoding: key, as: UTF8.self)
    }

    /// A key that is equal for the forms of one picture or recording: at other sizes, in other formats, on other hosts.
    package static func fileKey(_ address: String) -> String {
        guard let parts = Parts(address), let name = parts.bytes[parts.path].lastIndex(of: 0x2F),
            let dot = parts.bytes[name..<parts.path.upperBound].lastIndex(of: 0x2E),
            !["php", "asp", "ashx", "cgi", "jsp"].contains(where: { parts.bytes.has($0, at: dot + 1) })
        else { return address }
        let stem = parts.bytes.string(parts.path.lowerBound..<dot)
        return stem.replacing(/(-\d{2,4}x\d{2,4}|-scaled|[@_]2x)$/, with: "")
    }

    /// The story key of the page that an address is on, whatever place in it the address names.
    static func pageKey(_ address: String) -> String { storyKey(String(address.prefix { $0 != "#" })) }

    private static let maximumLength = 4096
    /// A base is copied into every link, so a long one would multiply the size of a page.
    private static let maximumBaseLength = 512
    private static let placeFragments: Set = ["#", "#top", "#more", "#main", "#content", "#comments", "#respond"]
    private static let trackingPrefixes = ["utm_", "mtm_", "pk_", "hsa_", "_hs", "__hs", "oly_", "at_c", "ns_c"]
    private static let trackingNames: Set = [
        "fbclid", "gclid", "gclsrc", "dclid", "gbraid", "wbraid", "msclkid", "yclid", "twclid", "ttclid", "igshid",
        "mc_cid", "mc_eid", "mkt_tok", "vero_id", "vero_conv", "_ga", "_gl", "_openstat", "ref_src", "ref_url",
        "cmpid", "ncid", "ocid", "smid", "xtor", "wt_mc", "wt.mc_id", "at_medium", "ns_mchannel", "ns_source",
        "srsltid", "guccounter",
    ]

    private static func isTracking(_ parameter: ArraySlice<UInt8>) -> Bool {
        let text = String(decoding: parameter.map(\.lowercased), as: UTF8.self)
        let name = String(text.prefix { $0 != "=" })
        return trackingNames.contains(name) || trackingPrefixes.contains(where: name.hasPrefix)
            || ["ref=rss", "source=rss", "src=rss", "from=rss"].contains(where: text.hasPrefix)
    }

    /// Whether the address is absolute and needs no change, as nearly all are.
    private static func isOrdinary(_ address: some Collection<UInt8>) -> Bool {
        let start =
            if address.starts(with: "https://".utf8) { 8 } else if address.starts(with: "http://".utf8) { 7 } else { 0 }
        guard start > 0, let first = address.dropFirst(start).first, first.isLetter || first.isDigit else {
            return false
        }
        return !address.contains { needsEscape($0) || $0 == "@" }
    }

    private static func needsEscape(_ byte: UInt8) -> Bool {
        // 0xC2 starts the C1 controls and the no-break space.
        byte <= 0x20 || byte == 0x7F || byte == 0xC2 || byte == "\"" || byte == "<" || byte == ">" || byte == "\\"
    }

    private static func escaping(_ address: String, where isEscaped: (UInt8) -> Bool) -> String {
        var result = ""
        for scalar in address.unicodeScalars where scalar.value >= 0x20 {
            if scalar.utf8.contains(where: isEscaped) {
                for byte in scalar.utf8 { result += "%" + String(byte, radix: 16, uppercase: true) }
            } else {
                result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// Where the pieces of an absolute http(s) address lie.
    private struct Parts {
        let bytes: [UInt8]
        let isSecure: Bool
        /// With the port.
        let host: Range<Int>
        let path: Range<Int>
        let fragmentStart: Int

        init?(_ address: String) {
            let bytes = Array(address.utf8)
            isSecure = bytes.has("https://", at: 0)
            guard isSecure || bytes.has("http://", at: 0) else { return nil }
            let start = isSecure ? 8 : 7
            let end = bytes.skipping(from: start) { $0 != "/" && $0 != "?" && $0 != "#" }
            host = (bytes[start..<end].lastIndex(of: 0x40).map { $0 + 1 } ?? start)..<end
            guard !host.isEmpty else { return nil }
            path = end..<bytes.skipping(from: end) { $0 != "?" && $0 != "#" }
            fragmentStart = bytes.skipping(from: path.upperBound) { $0 != "#" }
            self.bytes = bytes
        }

        var scheme: String { isSecure ? "https://" : "http://" }

        /// The address with its scheme in lower case.
        var normalized: String { scheme + bytes.string(scheme.utf8.count..<bytes.count) }

        /// With its question mark, or empty.
        var untrackedQuery: [UInt8] {
            guard fragmentStart > path.upperBound else { return [] }
            let kept = bytes[path.upperBound + 1..<fragmentStart].split(separator: 0x26).filter { !isTracking($0) }
            return kept.isEmpty ? [] : [0x3F] + kept.joined(separator: [0x26])
        }

        /// With its number sign, or empty.
        var untrackedFragment: ArraySlice<UInt8> {
            let fragment = bytes[fragmentStart...]
            return fragment.contains(0x3D) && isTracking(fragment.dropFirst()) ? [] : fragment
        }
    }
}
