import TandemEssentials

/// A text file that gives the address of each picture file, from which a damaged index is made again.
///
/// Each line is a JSON array of a file's name and its address. Change it only in a write to the index.
struct AddressList: Sendable {
    let file: URL

    /// The readable lines, oldest first. Some may name files that are gone.
    var entries: [(name: String, url: String)] {
        let lines = ((try? Data(contentsOf: file)) ?? Data()).split(separator: UInt8(ascii: "\n"))
        return lines.compactMap { line in
            guard let parts = try? JSONDecoder().decode([String].self, from: line), parts.count == 2 else { return nil }
            return (parts[0], parts[1])
        }
    }

    func append(_ entries: [(name: String, url: String)]) throws {
        guard !entries.isEmpty else { return }
        guard FileManager.default.fileExists(atPath: file.path) else { return try replaceAll(with: entries) }
        try OpenFile.appending(to: file.path).append(lines(for: entries))
    }

    func replaceAll(with entries: [(name: String, url: String)]) throws {
        try lines(for: entries).write(to: file, options: .atomic)
    }

    /// A line begins with its break, so that one cut off by a crash does not spoil the next.
    private func lines(for entries: [(name: String, url: String)]) throws -> Data {
        try entries.reduce(into: Data()) { $0 += try Data("\n".utf8) + JSONEncoder().encode([$1.name, $1.url]) }
    }
}
