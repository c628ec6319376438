import Foundation

extension String {
    /// One path component that no other string shares, also where file names ignore letter case.
    var asFileName: String {
        let plain = CharacterSet(charactersIn: "abcdefghijklmnopqrstuvwxyz0123456789-_@")
        return addingPercentEncoding(withAllowedCharacters: plain) ?? ""
    }
}

extension FileManager {
    func removeItemIfPresent(at url: URL) throws {
        do { try removeItem(at: url) } catch CocoaError.fileNoSuchFile {}
    }
}
