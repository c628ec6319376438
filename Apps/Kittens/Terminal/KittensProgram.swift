import KittensEngine
import KittensWeb
import TandemEssentials
import TandemHTTP
import TandemTerminal
import TandemURLSession
import TandemWeb

@main
enum KittensProgram {
    static func main() async {
        await Program(
            "kittens", version: "1.0.0", summary: "An endless, offline list of pictures from TheCatAPI.",
            options: [
                "--data DIR": "Where the pictures are kept", "--sample": "Use the embedded sample drawings",
                "--offline": "Make no request",
            ],
            commands: [
                .serve(dataFolder: dataFolder) { .kittens(try makeEngine($0)) }, .devices(dataFolder: dataFolder),
            ],
            notes: "CATAPI_KEY is your key, which adds breeds and a steady order. CATAPI_URL is the API's address."
        ).main()
    }

    private static func dataFolder(_ arguments: Arguments) -> URL {
        let folder = arguments["--data"].map { URL(filePath: $0) } ?? .dataFolder(for: "kittens")
        return arguments.has("--sample") ? folder.appending(path: "sample") : folder
    }

    private static func makeEngine(_ arguments: Arguments) throws -> Kittens {
        let folder = dataFolder(arguments)
        if arguments.has("--sample") { return .sample(folder: folder) }
        let environment = ProcessInfo.processInfo.environment
        let baseURL = try environment["CATAPI_URL"].map { text in
            guard let url = URL(string: text), url.host() != nil else {
                throw UsageError("CATAPI_URL must be an address such as https://api.thecatapi.com/v1.")
            }
            return url
        }
        return Kittens(
            folder: folder, transport: arguments.has("--offline") ? OfflineTransport() : URLSessionTransport(),
            baseURL: baseURL, key: environment["CATAPI_KEY"].flatMap { $0.isEmpty ? nil : Secret($0) })
    }
}
