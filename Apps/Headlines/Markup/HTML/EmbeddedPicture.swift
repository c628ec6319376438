import TandemEssentials

/// A picture whose bytes are in the page, as a `data:` address.
enum EmbeddedPicture {
    static let maximumBytes = 2 << 20

    private static let shapes = ["<path", "<circle", "<ellipse", "<line", "<poly", "<rect", "<text"]

    /// The address, in Base64 and with the type that its bytes have. Nil for anything but a PNG, JPEG, GIF, WebP or SVG
    /// file, and for the blank or the blur that a page shows while the real picture loads.
    static func address(in image: HTMLAttributes) -> String? {
        guard !ImageSource.isPixel(image), image["aria-hidden"] != "true", let bytes = image["src"].flatMap(bytes(of:)),
            let type = type(of: bytes)
        else { return nil }
        let isDescribed = image["alt"]?.trimmedOrNil != nil
        let isBlank =
            switch type {
            case "png": bytes.count < 24 || (bytes[16...18] == [0, 0, 0] && bytes[19] < 8)
            case "gif": bytes.count < 10 || (bytes[7] == 0 && bytes[6] < 8)
            case "svg+xml": !shapes.contains { bytes.position(of: $0, from: 0) != nil }
            default: bytes.count < 1500 && !isDescribed
            }
        return isBlank ? nil : address(of: bytes, type: type)
    }

    static func address(of bytes: [UInt8], type: String) -> String {
        "data:image/\(type);base64,\(Data(bytes).base64EncodedString())"
    }

    private static func bytes(of reference: String) -> [UInt8]? {
        guard reference.utf8.count < maximumBytes * 4 / 3, let text = reference.trimmedOrNil,
            Array(text.utf8.prefix(5)).has("data:", at: 0), let comma = text.utf8.firstIndex(of: 0x2C)
        else { return nil }
        let escaped = String(text[comma...].dropFirst())
        let content = escaped.percentDecoded ?? escaped
        guard text[..<comma].lowercased().hasSuffix("base64") else { return Array(content.utf8) }
        let digits = content.utf8.filter { !$0.isSpace && $0 != "=" }
        let padding = [UInt8](repeating: 0x3D, count: (4 - digits.count % 4) % 4)
        return Data(base64Encoded: Data(digits + padding)).map(Array.init)
    }

    private static func type(of bytes: [UInt8]) -> String? {
        if bytes.starts(with: [0x89, 0x50, 0x4E, 0x47]) { return "png" }
        if bytes.starts(with: [0xFF, 0xD8, 0xFF]) { return "jpeg" }
        if bytes.has("gif8", at: 0) { return "gif" }
        if bytes.has("webp", at: 8) { return "webp" }
        return Array(bytes.prefix(1024)).position(of: "<svg", from: 0) == nil ? nil : "svg+xml"
    }
}
