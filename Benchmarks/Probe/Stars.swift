import HeadlinesLibrary
import TandemAccounts
import TandemEssentials

/// Gives and takes the star of an unread article fifty times a second, while another process works on the library.
enum Stars {
    static func measure(in folder: URL) async throws -> [Double] {
        let library = Library(Library.Setup(folder: folder, transport: nil, secrets: InMemorySecretStore()))
        let article = try await library.articles.list(.unread, limit: 1)[0]
        let hasEnded = Locked(false)
        DispatchQueue(label: "input").async {
            _ = readLine()
            hasEnded.withLock { $0 = true }
        }
        var times: [Double] = []
        while !hasEnded.withLock({ $0 }) {
            times.append(
                try await seconds { try await library.marks.mark([article.id], starred: times.count % 2 == 0) })
            try await Task.sleep(for: .milliseconds(20))
        }
        return times
    }
}
