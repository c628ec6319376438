import SwiftUI
import UniformTypeIdentifiers

/// Subscriptions on their way to or from the Files app.
struct OPMLFile: FileDocument {
    private struct TooLarge: LocalizedError {
        var errorDescription: String? {
            "That file is over 32 MB. Choose the OPML file that your other reader exported."
        }
    }

    static let type = UTType(importedAs: "org.opml.opml")
    static let readableContentTypes = [type]
    private static let sizeLimit = 32 << 20

    private let data: Data

    init(text: String) { data = Data(text.utf8) }

    init(configuration: ReadConfiguration) throws { data = configuration.file.regularFileContents ?? Data() }

    func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper {
        FileWrapper(regularFileWithContents: data)
    }

    /// Reads a file that the user chose, off the main actor.
    static func base64(at url: URL) async throws -> String {
        let isScoped = url.startAccessingSecurityScopedResource()
        defer { if isScoped { url.stopAccessingSecurityScopedResource() } }
        let data = try FileHandle(forReadingFrom: url).read(upToCount: sizeLimit + 1) ?? Data()
        guard data.count <= sizeLimit else { throw TooLarge() }
        return data.base64EncodedString()
    }
}
