import HeadlinesMarkup
import TandemEssentials

/// A file attached to an item, such as a podcast's episode or a photo.
package struct Enclosure: Codable, Equatable, Sendable {
    package enum Kind: String, Sendable {
        case image, audio, video
    }

    package var url: String
    /// The media type, such as `audio/mpeg`.
    package var type: String?
    package var title: String?
    /// Plain text.
    package var summary: String?
    /// Who made it.
    package var credit: String?
    /// In bytes.
    package var size: Int?
    /// In seconds.
    package var duration: Int?

    package init(url: String, type: String? = nil, title: String? = nil) {
        self.url = url
        self.type = type
        self.title = title
    }

    /// What its type says that it is or, if that says nothing, its name.
    package var kind: Kind? {
        if let stated = type.flatMap({ Kind(rawValue: String($0.prefix(5))) }) { return stated }
        guard type == nil || type?.hasSuffix("octet-stream") == true || type == "application/ogg" else { return nil }
        let suffix = url.prefix { $0 != "?" && $0 != "#" }.split(separator: ".").last?.lowercased() ?? ""
        if ["jpg", "jpeg", "png", "gif", "webp", "avif"].contains(suffix) { return .image }
        if ["mp3", "m4a", "m4b", "aac", "ogg", "oga", "opus", "wav", "flac"].contains(suffix) { return .audio }
        return ["mp4", "m4v", "mov", "webm", "ogv"].contains(suffix) ? .video : nil
    }

    /// Takes the title, summary and credit of `other`, where it has none of its own.
    mutating func fillTexts(from other: Enclosure) {
        title = title ?? other.title
        summary = summary ?? other.summary
        credit = credit ?? other.credit
    }

    /// Reads a length as podcasts write it: `2520`, `42:00` or `0:42:00.5`.
    static func seconds(_ text: String?) -> Int? {
        guard let parts = text?.trimmedOrNil?.split(separator: ":").map({ Double($0) ?? -1 }), 1...3 ~= parts.count,
            parts.allSatisfy({ 0..<1e7 ~= $0 })
        else { return nil }
        let seconds = Int(parts.reduce(0) { $0 * 60 + $1 })
        return seconds > 0 ? seconds : nil
    }

    /// Feeds that do not know a file's size say 0 or 1.
    static func bytes(_ text: String?) -> Int? { text?.trimmedOrNil.flatMap { Int($0) }.flatMap { $0 > 1 ? $0 : nil } }
}
