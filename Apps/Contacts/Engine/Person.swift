import Foundation

/// What the directory says about someone. What the user adds, such as being a favourite, is kept out of it, so storing
/// a fresh copy cannot overwrite that.
public struct Person: Codable, Equatable, Identifiable, Sendable {
    /// The server's `login.uuid`.
    public let id: String
    /// The first and last name.
    public let name: String
    /// The email address, or nothing.
    public let email: String
    /// The main phone number, or nothing.
    public let phone: String
    /// The mobile number, or nothing.
    public let mobile: String
    /// The city and country, or nothing.
    public let place: String
    /// A two-letter country code, or nothing.
    public let nationality: String
    /// The address of a portrait.
    public let photo: String?

    /// The flag of the nationality, as an emoji.
    public var flag: String? {
        let letters = nationality.uppercased().unicodeScalars
        guard letters.count == 2, letters.allSatisfy({ $0 >= "A" && $0 <= "Z" }) else { return nil }
        // A flag is its country's code in the regional indicator letters.
        return String(String.UnicodeScalarView(letters.compactMap { Unicode.Scalar($0.value - 0x41 + 0x1F1E6) }))
    }

    init(_ sent: RandomUser.Person) {
        id = sent.login.uuid
        name = [sent.name?.first, sent.name?.last].compactMap(\.self).joined(separator: " ")
        email = sent.email ?? ""
        phone = sent.phone ?? ""
        mobile = sent.cell ?? ""
        place = [sent.location?.city, sent.location?.country].compactMap(\.self).joined(separator: ", ")
        nationality = sent.nat ?? ""
        photo = sent.picture?.large ?? sent.picture?.medium ?? sent.picture?.thumbnail
    }
}

/// A person, with what the user has added: one row of the table `people`.
struct Contact: Decodable, Equatable {
    private enum Column: CodingKey { case isFavourite }

    let person: Person
    let isFavourite: Bool

    init(from decoder: any Decoder) throws {
        person = try Person(from: decoder)
        isFavourite = try decoder.container(keyedBy: Column.self).decode(Bool.self, forKey: .isFavourite)
    }
}
