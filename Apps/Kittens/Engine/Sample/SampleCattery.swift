import SampleArt
import TandemEssentials
import TandemHTTP

extension Kittens {
    /// The app on embedded drawings of kittens, which needs no network. Give it a folder of its own.
    public static func sample(folder: URL) -> Kittens {
        var app = Kittens(folder: folder, transport: SampleCattery(), baseURL: URL(string: SampleCattery.address))
        app.title = "Sample kittens"
        return app
    }
}

/// Answers as TheCatAPI does, in process, with invented breeds.
private struct SampleCattery: HTTPTransport {
    static let address = "https://kittens.sample.invalid"

    private static let places = [
        "Windowsill", "Pantry", "Attic", "Harbour", "Orchard", "Library", "Hearth", "Meadow", "Bakery", "Rooftop",
        "Sofa",
    ]
    private static let kinds = [
        "Shorthair", "Mouser", "Napper", "Pouncer", "Longtail", "Purrer", "Climber", "Softpaw", "Rex", "Prowler",
    ]
    private static let temperaments = [
        "Curious, playful", "Calm, affectionate", "Bold, talkative", "Shy, gentle", "Clever, busy", "Sleepy, loyal",
        "Sociable, always hungry",
    ]

    func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        if let seed = request.query("kitten").flatMap({ Int($0) }) {
            return HTTPResponse(body: SampleArt.kitten(seed: seed))
        }
        let page = Int(request.query("page") ?? "") ?? 0
        let size = Int(request.query("limit") ?? "") ?? 1
        let numbers = (0..<Self.places.count * Self.kinds.count).dropFirst(page * size).prefix(size)
        return HTTPResponse(body: try JSONEncoder().encode(numbers.map(Self.image)))
    }

    func addresses(of host: String) async -> [String] { [] }

    private static func image(_ number: Int) -> CatAPI.Image {
        let breed = CatAPI.Breed(
            name: "\(places[number % places.count]) \(kinds[number % kinds.count])",
            temperament: temperaments[number % temperaments.count])
        return CatAPI.Image(id: "sample-\(number + 1)", url: "\(address)/?kitten=\(number)", breeds: [breed])
    }
}
