import TandemEssentials

/// Tells the lines that a site says to its readers from those of an article, in the web's commonest languages.
struct SiteLine {
    private static let advertisementLabels = list(
        "advertisement|advertising|advert|ad|anzeige|werbung|publicité|publicidad|publicidade|pubblicità|reklama|реклама|sponsored"
    )
    private static let pointers = list(
        """
        next page|nächste seite|page suivante|\
        read more|continue reading|skip to|read also|also read|read next|related|related posts|related articles|related stories|see also|recommended|you may also|you might also|more stories|\
        lesen sie auch|lesen sie hier|lies auch|auch lesen|auch interessant|mehr zum thema|das könnte|weiterlesen|\
        lesetipp|ähnliche beiträge|ähnliche artikel|lire aussi|à lire aussi|a lire aussi|voir aussi|lea también|lea más|lee también|leer más|\
        te puede interesar|le puede interesar|leia também|leia mais|veja também|leggi anche|lees ook|czytaj też|\
        czytaj także|czytaj również|czytaj więcej|zobacz też|zobacz także|читайте также|more|tags|schlagworte|schlagwörter
        """)
    private static let appeals = list(
        """
        newsletter|subscribe|sign up for|follow us|follow the|follow him|follow her|us on twitter|us on facebook|\
        like us|share this|if you enjoyed|if you liked|donat|support our|support us|affiliate|\
        click here|leave a comment|in the comments|abonnier|folge uns|folgt uns|folgen sie uns|auf facebook|\
        auf instagram|auf twitter|gefällt dir|unterstütze uns|abonnez|suivez-nous|suscríb|\
        síguenos|siga-nos|inscreva-se|iscriviti|seguici|subskrybuj|obserwuj nas|подписывайтесь
        """)

    private let bytes: [UInt8]
    private let text: String

    init(_ line: String) {
        text = line.lowercased()
        bytes = Array(text.utf8)
    }

    private static func list(_ phrases: String) -> [String] { phrases.split(separator: "|").map(String.init) }

    var isAdvertisementLabel: Bool {
        bytes.count < 24 && Self.advertisementLabels.contains(text.trimming { !$0.properties.isAlphabetic })
    }

    /// Whether it begins with a word or two and a colon, or with a sign that points.
    var hasLabel: Bool { bytes.prefix(34).contains(0x3A) || text.first?.isLetter == false }

    /// Whether it begins as a pointer to another story does, and is no sentence that happens to begin so.
    var isPointer: Bool {
        let start = bytes.skipping(from: 0) { $0 < 0x80 && !$0.isLetter }
        guard let pointer = Self.pointers.first(where: { bytes.has($0, at: start) }) else { return false }
        let rest = bytes[(start + pointer.utf8.count)...]
        guard pointer.contains(" ") else { return rest.isEmpty || rest.prefix(10).contains(0x3A) }
        return rest.prefix(32).contains(0x3A) || (rest.count < 24 && rest.last != 0x2E)
    }

    var isAppeal: Bool { Self.appeals.contains { bytes.position(of: $0, from: 0) != nil } }

    /// Whether it is little more than a date.
    var isDateline: Bool {
        let numbers = bytes.split { !$0.isDigit }
        let hasYear = numbers.contains { $0.count == 4 && $0.starts(with: "20".utf8) }
        let hasDay = numbers.contains { $0.count <= 2 }
        return hasYear && hasDay && bytes.count < 80 && (bytes.last != 0x2E || bytes.count < 30)
    }
}
