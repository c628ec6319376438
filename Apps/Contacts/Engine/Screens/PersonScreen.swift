import Foundation
import TandemScreens

/// One line of a person's details.
public struct PersonField: Codable, Equatable, Sendable {
    /// What it is, such as "Email". No two fields of a person have the same label.
    public var label: String
    /// The text to show.
    public var value: String
    /// The `mailto:` or `tel:` address that choosing it opens.
    public var link: String?
}

/// One person's details.
public struct PersonScreen: Screen {
    /// What the view draws.
    public struct State: Codable, Equatable, Sendable {
        /// The ID of the person's row in lists, once they have been found.
        public var id = ""
        /// Whether the person has been looked up.
        public var isLoaded = false
        /// What to say instead of the details, when no such person is stored.
        public var missingText: String?
        /// The name.
        public var name = ""
        /// The flag of the nationality.
        public var flag: String?
        /// The portrait.
        public var picture: Picture?
        /// The details that are known.
        public var fields: [PersonField] = []
        /// Whether the person is a favourite.
        public var isFavourite = false
    }

    /// What the user can do.
    public enum Intent: Codable, Equatable, Sendable {
        /// Made the person a favourite, or no longer one.
        case toggledFavourite
    }

    /// Details that have yet to load.
    public let initialState = State()

    let id: String
    let directory: Directory

    /// Follows the stored person.
    public func start(_ state: inout State) -> Effect<Self> {
        .observe(directory.contact(id)) { state, contact in
            state =
                contact.map(State.init) ?? State(isLoaded: true, missingText: "This person is not in the directory.")
        }
    }

    /// Does what the user asked.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .toggledFavourite: .run { _ in try await directory.toggleFavourite(id) }
        }
    }
}

extension PersonScreen.State {
    init(_ contact: Contact) {
        let person = contact.person
        // Escaping keeps a server from adding a subject or more recipients.
        let mailbox = person.email.addingPercentEncoding(
            withAllowedCharacters: .alphanumerics.union(CharacterSet(charactersIn: "@.-_+")))
        let call: (String) -> String = { "tel:" + $0.filter("+0123456789".contains) }
        let fields = [
            PersonField(label: "Email", value: person.email, link: mailbox.map { "mailto:" + $0 }),
            PersonField(label: "Phone", value: person.phone, link: call(person.phone)),
            PersonField(label: "Mobile", value: person.mobile, link: call(person.mobile)),
            PersonField(label: "Lives in", value: person.place),
        ]
        self.init(
            id: person.id, isLoaded: true, name: person.name, flag: person.flag,
            picture: person.photo.map { Picture(url: $0) },
            fields: fields.filter { !$0.value.isEmpty }, isFavourite: contact.isFavourite)
    }
}
