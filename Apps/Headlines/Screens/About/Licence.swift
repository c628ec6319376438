/// A licence, and the parts of the app that come under it.
public struct Licence: Codable, Equatable, Sendable {
    /// Its name.
    public var name: String
    /// The parts.
    public var parts: String
    /// Its whole text, with the copyright notices.
    public var text: String

    /// SQLite is in the public domain. The other libraries of the terminal's program are the system's.
    static let all = [
        Licence(name: "MIT License", parts: "Headlines, Tandem and libxml2", text: PackageResources.mit_txt),
        Licence(
            name: "Apache License 2.0",
            parts: "Swift, Foundation and Dispatch; on Android also libc++, Kotlin, its coroutines and Jetpack",
            text: PackageResources.apache_txt),
        Licence(name: "Unicode License", parts: "Tables of characters", text: PackageResources.unicode_txt),
    ]
}

extension Licence {
    /// A file's lines are joined into paragraphs, which fit any screen.
    private init(name: String, parts: String, text bytes: [UInt8]) {
        let paragraphs = String(decoding: bytes, as: UTF8.self).split(separator: "\n\n")
        let joined = paragraphs.map { $0.split(whereSeparator: \.isWhitespace).joined(separator: " ") }
        self.init(name: name, parts: parts, text: joined.joined(separator: "\n\n"))
    }
}
