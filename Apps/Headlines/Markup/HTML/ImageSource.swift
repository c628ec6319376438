import TandemEssentials

/// Finds the picture that an `img` really shows.
enum ImageSource {
    /// Returns nil for a tracking pixel, a placeholder, or an address that is not http(s).
    /// `sources` are the `source` elements of the enclosing `picture`.
    static func address(of image: HTMLAttributes, sources: [HTMLAttributes] = [], base: URL?) -> String? {
        let lazy =
            lazyAttributes.compactMap { image[$0] }
            + [image["data-srcset"], image["data-lazy-srcset"]]
            .compactMap(bestCandidate)
        // A lazy loader's placeholder may be one pixel wide, so size only counts against other images.
        if lazy.isEmpty, isPixel(image) { return nil }
        let offered = sources.filter { $0["type"] != "image/avif" && $0["type"] != "image/jxl" }
            .map { bestCandidate(in: $0["data-srcset"] ?? $0["srcset"]) }
        for case let reference? in lazy + [bestCandidate(in: image["srcset"]), image["src"]] + offered {
            guard let address = WebAddress.resolve(reference, against: base), !isBeacon(address) else { continue }
            return address
        }
        return nil
    }

    /// Whether the image is an emoji or a small badge, and no picture of the story.
    static func isIcon(_ image: HTMLAttributes) -> Bool {
        isEmoji(image) || ["width", "height"].contains { 2...32 ~= Int(image[$0] ?? "") ?? 0 }
    }

    /// Whether it belongs in a line of text: it is no taller than one, or is a formula.
    static func standsInLine(_ image: HTMLAttributes) -> Bool {
        let style = InlineStyle(image["style"])
        let side = pixels(style["height"] ?? image["height"]) ?? pixels(style["width"] ?? image["width"])
        let names = (image["class"] ?? "").split(separator: " ")
        let isFormula = names.contains {
            $0 == "latex" || $0 == "in-line" || ($0.contains("math") && $0.hasSuffix("inline"))
        }
        return isEmoji(image) || isFormula || 2...32 ~= side ?? 0
    }

    /// A length in CSS pixels, or nil if it depends on the page.
    static func pixels(_ length: String?) -> Double? {
        guard let length = length?.trimmedOrNil else { return nil }
        let digits = length.prefix { $0.isNumber || $0 == "." }
        let units = ["": 1, "px": 1, "pt": 1.33, "ex": 8, "em": 16, "rem": 16, "mm": 3.8, "cm": 38, "in": 96]
        guard let number = Double(digits), let unit = units[String(length.dropFirst(digits.count))] else { return nil }
        return number * unit
    }

    /// Whether a picture that gave no address was meant to be seen, so that its description is all there is of it.
    static func cannotBeShown(_ image: HTMLAttributes) -> Bool {
        guard let source = image["src"]?.trimmedOrNil, !isPixel(image), !isBeacon(source) else { return false }
        return !source.hasPrefix("data:") || source.utf8.count > 2000
    }

    /// The text that a browser shows over the picture, unless it is only the file's name.
    static func title(of image: HTMLAttributes, at address: String) -> String? {
        guard let title = image["title"].flatMap({ HTMLText.line($0).trimmedOrNil }) else { return nil }
        func letters(_ text: some Sequence<UInt8>) -> [UInt8] {
            text.filter { $0.isLetter || $0.isDigit || $0 >= 0x80 }.map(\.lowercased)
        }
        let name = String(decoding: letters(title.utf8), as: UTF8.self)
        if isPictureFile(title) { return nil }
        return letters(address.utf8.suffix(300)).position(of: name, from: 0) == nil ? title : nil
    }

    static func isPictureFile(_ address: String) -> Bool {
        let path = address.prefix { $0 != "?" && $0 != "#" }.lowercased()
        return [".jpg", ".jpeg", ".png", ".gif", ".webp", ".avif", ".svg"].contains(where: path.hasSuffix)
    }

    static func isEmoji(_ image: HTMLAttributes) -> Bool {
        (image["class"] ?? "").split(separator: " ").contains { $0.hasSuffix("emoji") || $0.hasSuffix("smiley") }
    }

    private static let lazyAttributes = [
        "data-src", "data-lazy-src", "data-original", "data-lazy", "data-original-src", "data-actualsrc",
    ]
    private static let beaconNames: Set<Substring> = [
        "1x1", "beacon", "blank", "clear", "pixel", "spacer", "track", "tracker", "tracking", "transparent",
    ]
    /// Enough for a column of text on a dense screen, without filling the disk.
    private static let preferredWidth = 1200.0

    static func isPixel(_ image: HTMLAttributes) -> Bool {
        let style = InlineStyle(image["style"])
        return ["width", "height"].flatMap { [image[$0], style[$0]] }.contains {
            ["0", "1", "0px", "1px"].contains($0)
        }
    }

    private static func isBeacon(_ address: String) -> Bool {
        let path = address.utf8.prefix { $0 != "?" && $0 != "#" }
        let file = String(decoding: path.reversed().prefix { $0 != "/" }.reversed(), as: UTF8.self).lowercased()
        let parts = file.split(separator: ".", maxSplits: 1)
        guard let name = parts.first, beaconNames.contains(name) else { return false }
        return parts.count == 1 || parts[1] == "gif" || parts[1] == "php" || (parts[1] == "png" && name != "track")
    }

    /// The narrowest candidate of a `srcset` that reaches the preferred width, or else the widest.
    private static func bestCandidate(in srcset: String?) -> String? {
        guard let srcset else { return nil }
        let bytes = Array(srcset.utf8)
        var candidates: [(address: String, width: Double)] = []
        var index = 0
        while candidates.count < 64 {
            let start = bytes.skipping(from: index) { $0.isSpace || $0 == "," }
            guard start < bytes.count else { break }
            // An address may hold commas, so only white space ends it.
            let end = bytes.skipping(from: start) { !$0.isSpace }
            let isBare = bytes[end - 1] == ","
            index = isBare ? end : bytes.skipping(from: end) { $0 != "," }
            let descriptor = bytes.string(end..<index).trimmedOrNil ?? "1x"
            let width = (Double(descriptor.dropLast()) ?? 1) * (descriptor.hasSuffix("w") ? 1 : preferredWidth / 2)
            candidates.append((bytes.string(start..<(isBare ? end - 1 : end)), width))
        }
        candidates.sort { $0.width < $1.width }
        return (candidates.first { $0.width >= preferredWidth } ?? candidates.last)?.address
    }
}
