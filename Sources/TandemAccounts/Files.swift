import TandemEssentials

extension String {
    /// One path component that no other string shares, also where file names ignore letter case.
    var asFileName: String {
        percentEncoded(keepingWhere: "abcdefghijklmnopqrstuvwxyz0123456789-_@".utf8.contains)
    }
}

extension FileManager {
    func removeItemIfPresent(at url: URL) throws {
        do { try removeItem(at: url) } catch let error as CocoaError where error.code == .fileNoSuchFile {}
    }
}
