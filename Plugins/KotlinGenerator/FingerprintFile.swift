import Foundation

/// The Swift half of the check that a library and its Kotlin bindings were made from the same screens.
struct FingerprintFile {
    let url: URL
    let fingerprint: String

    private var text: String {
        """
        \(OutputFolder.marker)

        let bindingsFingerprint = "\(fingerprint)"

        """
    }

    private var existingText: String? { try? String(contentsOf: url, encoding: .utf8) }

    private var isCurrent: Bool { existingText?.contains("\"\(fingerprint)\"") == true }

    func check() throws {
        guard isCurrent else { throw GeneratorError.failed("\(url.relativePath) is stale. Generate it again.") }
    }

    func write() throws {
        guard existingText?.hasPrefix(OutputFolder.marker) != false else {
            throw GeneratorError.failed("\(url.relativePath) was not generated. Choose another --fingerprint.")
        }
        if !isCurrent { try Data(text.utf8).write(to: url, options: .atomic) }
    }
}
