import Foundation
import SampleArt
import TandemHTTP

extension Contacts {
    /// The app on an embedded directory of invented people, which needs no network. Give it a folder of its own.
    public static func sample(folder: URL, limit: Int = 5000) -> Contacts {
        Contacts(
            folder: folder, transport: SampleDirectory(), baseURL: URL(string: SampleDirectory.address), limit: limit)
    }
}

/// Answers as randomuser.me does, in process.
struct SampleDirectory: HTTPTransport {
    static let address = "https://contacts.sample.invalid"

    private static let countries: [(code: String, name: String, city: String, first: [String], last: [String])] = [
        (
            "BR", "Brazil", "Recife", ["Inês", "João", "Luana", "Caio", "Marina"],
            ["Araújo", "Lima", "Peixoto", "Rocha"]
        ),
        ("CA", "Canada", "Halifax", ["Avery", "Liam", "Zoé", "Owen", "Maya"], ["Gagnon", "Clarke", "Singh", "Roy"]),
        (
            "DE", "Germany", "Köln", ["Jürgen", "Lena", "Emil", "Greta", "Timo"],
            ["Strauß", "Vogel", "Köhler", "Brandt"]
        ),
        ("DK", "Denmark", "Aarhus", ["Søren", "Freja", "Mads", "Ida", "Viggo"], ["Holm", "Kjær", "Lund", "Møller"]),
        ("ES", "Spain", "Málaga", ["Lucía", "Mateo", "Nuria", "Iker", "Alba"], ["Muñoz", "Vidal", "Ortega", "Sáez"]),
        ("FI", "Finland", "Oulu", ["Aino", "Eero", "Saara", "Onni", "Venla"], ["Mäkelä", "Salo", "Niemi", "Koski"]),
        (
            "FR", "France", "Nantes", ["Chloé", "Hugo", "Maëlle", "Rémi", "Jade"],
            ["Lefèvre", "Roux", "Perrin", "Noël"]
        ),
        (
            "IE", "Ireland", "Galway", ["Niamh", "Cian", "Orla", "Seán", "Aoife"],
            ["O’Neill", "Byrne", "Walsh", "Doyle"]
        ),
        ("IN", "India", "Pune", ["Anika", "Rohan", "Meera", "Kabir", "Tara"], ["Iyer", "Desai", "Nair", "Kapoor"]),
        ("MX", "Mexico", "Puebla", ["Ximena", "Raúl", "Itzel", "Diego", "Paz"], ["Cruz", "Ibarra", "León", "Ríos"]),
        (
            "NZ", "New Zealand", "Nelson", ["Aroha", "Finn", "Isla", "Nikau", "Ruby"],
            ["Parata", "Reid", "Hall", "King"]
        ),
        ("TR", "Türkiye", "İzmir", ["Elif", "Emre", "Deniz", "Çağla", "Mert"], ["Yılmaz", "Şahin", "Aydın", "Kaya"]),
    ]

    private static let plainLetters: [Character: String] = ["ø": "o", "æ": "ae", "ß": "ss", "ı": "i"]

    func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        if let seed = request.query("portrait").flatMap({ Int($0) }) {
            return HTTPResponse(body: SampleArt.portrait(seed: seed))
        }
        let page = Int(request.query("page") ?? "") ?? 1
        let size = Int(request.query("results") ?? "") ?? 1
        let numbers = (0..<Self.countries.count * 20).dropFirst((page - 1) * size).prefix(size)
        return HTTPResponse(body: try JSONEncoder().encode(RandomUser.Page(results: numbers.map(Self.person))))
    }

    func addresses(of host: String) async -> [String] { [] }

    private static func person(_ number: Int) -> RandomUser.Person {
        let country = countries[number * 5 % countries.count]
        // Five first names and four last names pair up in twenty ways before they repeat.
        let turn = number / countries.count + number % countries.count
        let first = country.first[turn % 5]
        let last = country.last[turn % 4]
        let mailbox = "\(first).\(last)".lowercased().map { plainLetters[$0] ?? String($0) }.joined()
            .decomposedStringWithCanonicalMapping.unicodeScalars.filter(\.isASCII)
        return RandomUser.Person(
            login: .init(uuid: "sample-\(number + 1)"), name: .init(first: first, last: last),
            email: "\(String(mailbox))@example.com", phone: "(\(201 + number)) 555-0\(100 + number * 7 % 100)",
            cell: "(\(601 + number)) 555-0\(100 + number * 13 % 100)", nat: country.code,
            picture: .init(large: "\(address)/?portrait=\(number)"),
            location: .init(city: country.city, country: country.name))
    }
}
