import Foundation

/// Where generated files live. Files that the generator did not write are never changed or removed.
struct OutputFolder {
    static let marker = "// Generated from Swift by `swift package generate-kotlin`. Do not edit."

    let url: URL

    func check(_ files: [String: String]) throws {
        let existing = try kotlinFiles()
        let stale = files.keys.filter { existing[$0] != files[$0] } + leftovers(in: existing, wanted: files)
        guard stale.isEmpty else {
            let names = stale.sorted().joined(separator: ", ")
            throw GeneratorError.failed(
                "The Kotlin bindings in \(url.relativePath) are stale: \(names). Generate them again.")
        }
    }

    func write(_ files: [String: String]) throws {
        let existing = try kotlinFiles()
        if let name = files.keys.sorted().first(where: { existing[$0]?.hasPrefix(Self.marker) == false }) {
            throw GeneratorError.failed("\(name) in \(url.relativePath) was not generated. Choose another --output.")
        }
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
        for name in leftovers(in: existing, wanted: files) {
            try FileManager.default.removeItem(at: url.appending(path: name))
        }
        for (name, text) in files where existing[name] != text {
            try Data(text.utf8).write(to: url.appending(path: name), options: .atomic)
        }
    }

    private func leftovers(in existing: [String: String], wanted: [String: String]) -> [String] {
        existing.filter { wanted[$0.key] == nil && $0.value.hasPrefix(Self.marker) }.map(\.key)
    }

    private func kotlinFiles() throws -> [String: String] {
        guard FileManager.default.fileExists(atPath: url.path) else { return [:] }
        let names = try FileManager.default.contentsOfDirectory(atPath: url.path).filter { $0.hasSuffix(".kt") }
        return try names.reduce(into: [:]) { files, name in
            // Git may check text out with CRLF.
            files[name] = try String(contentsOf: url.appending(path: name), encoding: .utf8)
                .replacingOccurrences(of: "\r\n", with: "\n")
        }
    }
}
