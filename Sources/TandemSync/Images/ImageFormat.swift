import TandemEssentials

/// The kinds of picture that are kept. The raw value is the file extension.
enum ImageFormat: String {
    case png, jpg, gif, webp, avif, svg, ico

    /// Goes by the leading bytes, since servers mislabel pictures and send error pages with status 200.
    init?(of data: Data) {
        let head = [UInt8](data.prefix(2048))
        func has(_ text: String, at offset: Int = 0) -> Bool { head.dropFirst(offset).starts(with: text.utf8) }
        if head.starts(with: [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]) {
            self = .png
        } else if head.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpg
        } else if has("GIF87a") || has("GIF89a") {
            self = .gif
        } else if has("RIFF"), has("WEBP", at: 8) {
            self = .webp
        } else if has("ftyp", at: 4), stride(from: 8, to: 40, by: 4).contains(where: { has("avi", at: $0) }) {
            self = .avif
        } else if head.starts(with: [0, 0, 1, 0]) {
            self = .ico
        } else if Self.hasSVGRoot(String(decoding: head, as: UTF8.self)) {
            self = .svg
        } else {
            return nil
        }
    }

    /// Whether the first element, after any declarations and comments, is `svg`.
    private static func hasSVGRoot(_ text: String) -> Bool {
        var rest = text.drop { $0.isWhitespace || $0 == "\u{FEFF}" }
        while rest.hasPrefix("<?") || rest.hasPrefix("<!") {
            guard let end = rest.firstRange(of: rest.hasPrefix("<!--") ? "-->" : ">") else { return false }
            // A document type may hold declarations of its own, and then ends in "]>".
            rest = rest[end.upperBound...].drop { $0.isWhitespace || $0 == "]" || $0 == ">" }
        }
        return rest.hasPrefix("<svg")
    }
}
