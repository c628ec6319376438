import TandemEssentials
import TandemScreens

/// Serves the pictures that views have drawn, and no others: a browser names one by a hash, never by address.
@MainActor
final class Pictures {
    static let prefix = "/_/picture/"

    /// Receives the path of a picture that came after its request was answered.
    var arrivedLate: (String) -> Void = { _ in }

    private struct Generation {
        var paths: [Picture: String] = [:]
        var pictures: [String: Picture] = [:]
    }

    private let patience: Duration
    private let file: @Sendable (Picture) async throws -> URL
    /// A picture that is not drawn again while a whole generation fills is forgotten.
    private var newer = Generation()
    private var older = Generation()

    init(patience: Duration = .milliseconds(300), file: @escaping @Sendable (Picture) async throws -> URL) {
        self.patience = patience
        self.file = file
    }

    /// The same after a restart, so that a browser can keep it.
    static func lastingPath(of picture: Picture) -> String {
        prefix + sha256("\(picture.trustedHost ?? "") \(picture.url)".utf8).prefix(32)
    }

    func path(for picture: Picture) -> String {
        if let path = newer.paths[picture] { return path }
        let path = older.paths[picture] ?? Self.lastingPath(of: picture)
        if newer.paths.count == 10_000 {
            older = newer
            newer = Generation()
        }
        newer.paths[picture] = path
        newer.pictures[path] = picture
        return path
    }

    /// A slow download must not hold one of the browser's few connections, so after a moment the answer is "nothing
    /// yet". One that fails gets the same answer, and the page shows a placeholder.
    func response(for path: String) async -> Response {
        guard let picture = newer.pictures[path] ?? older.pictures[path] else {
            return Response(404, "There is no such picture.")
        }
        let (answers, first) = AsyncStream<Response>.makeStream()
        let timer = Task { [patience] in
            try await Task.sleep(for: patience)
            first.yield(.empty)
            first.finish()
        }
        Task { [file] in
            let response = try? await Self.load(file(picture))
            timer.cancel()
            if case .terminated = first.yield(response ?? .empty), response != nil { arrivedLate(path) }
        }
        for await answer in answers { return answer }
        return .empty
    }

    nonisolated static func load(_ file: URL) async throws -> Response? {
        let bytes = try Data(contentsOf: file)
        guard let type = type(of: bytes) else { return nil }
        var response = Response(bytes, type: type)
        // An SVG can hold scripts, which would run if it were opened by itself.
        response.headers["Content-Security-Policy"] = "sandbox; default-src 'none'; style-src 'unsafe-inline'"
        response.headers["Cache-Control"] = "private, max-age=86400"
        return response
    }

    /// Goes by the bytes, since a publisher's word for them could make a page of a picture.
    private nonisolated static func type(of bytes: Data) -> String? {
        let signatures: [(offset: Int, bytes: [UInt8], type: String)] = [
            (0, [0xFF, 0xD8, 0xFF], "jpeg"), (1, Array("PNG".utf8), "png"), (0, Array("GIF8".utf8), "gif"),
            (8, Array("WEBP".utf8), "webp"), (4, Array("ftypavi".utf8), "avif"), (0, Array("BM".utf8), "bmp"),
            (0, [0, 0, 1, 0], "x-icon"),
        ]
        if let known = signatures.first(where: { bytes.dropFirst($0.offset).starts(with: $0.bytes) }) {
            return "image/\(known.type)"
        }
        return bytes.prefix(2048).firstRange(of: Data("<svg".utf8)) == nil ? nil : "image/svg+xml"
    }
}
