import Foundation
import TandemAccounts
import TandemHTTP

extension Tickets {
    /// The app on an embedded repository, which needs no network and takes any token. Give it a folder of its own.
    public static func sample(folder: URL) -> Tickets {
        Tickets(
            folder: folder, transport: SampleGitea(file: folder.appending(path: "server.json")),
            secrets: FileSecretStore(folder: folder.appending(path: "secrets")))
    }

    /// Signs in to the embedded repository, unless that is done already.
    public func signInToSample() async throws {
        guard try await account == nil else { return }
        try await signIn(server: SampleGitea.address, repository: SampleGitea.repository, token: Secret("sample"))
    }
}

/// Answers as Gitea does, in process. It keeps its repository in a file, so that one command finds another's edits.
actor SampleGitea: HTTPTransport {
    static let address = "https://tickets.sample.invalid"
    static let repository = "ada/garden"

    private let file: URL

    init(file: URL) { self.file = file }

    func send(_ request: HTTPRequest, maximumBodySize: Int) throws -> HTTPResponse {
        let exists = FileManager.default.fileExists(atPath: file.path)
        let before = exists ? try JSONDecoder().decode(SampleRepository.self, from: Data(contentsOf: file)) : .garden
        var repository = before
        let response = try repository.answer(request)
        if repository != before {
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try JSONEncoder().encode(repository).write(to: file, options: .atomic)
        }
        return response
    }

    func addresses(of host: String) -> [String] { [] }
}
