import TandemDatabase

/// What the user has chosen in Settings.
package struct Preferences: Codable, Equatable, Sendable {
    package enum Theme: String, Codable, CaseIterable, SQLValue {
        case system, light, dark
    }

    package enum Font: String, Codable, CaseIterable, SQLValue {
        case serif, sans
    }

    /// Whose top headlines are shown, as a two-letter code.
    package var country: String
    /// The size of an article's text, in percent.
    package var textSize: Int
    package var downloadsAfterRefresh: Bool
    /// How many megabytes saved pages and pictures may take.
    package var diskBudget: Int
    /// How many days an article is kept after it is read; 0 is for ever. Starred articles are always kept.
    package var keepReadDays: Int
    /// How many days an unread article is kept after it arrives; 0 is for ever.
    package var keepUnreadDays: Int
    package var theme: Theme
    /// The typeface of an article's text.
    package var font: Font
    /// Whether an article counts as read once its row has been scrolled past.
    package var marksReadOnScroll: Bool
    /// Whether the sidebar leaves out the feeds that have nothing unread.
    package var hidesReadFeeds: Bool
    /// Whether a phone downloads by itself only on a network that the user does not pay for.
    package var downloadsOnlyUnmetered: Bool

    /// The countries that NewsAPI has listed.
    package static let countries = """
        ae ar at au be bg br ca ch cn co cu cz de eg fr gb gr hk hu id ie il in it jp kr lt lv ma mx my ng nl no nz \
        ph pl pt ro rs ru sa se sg si sk th tr tw ua us ve za
        """.split(separator: " ").map(String.init)

    @Sendable static func fetch(_ db: Connection) throws -> Preferences {
        guard let preferences = try db.fetchOne(Preferences.self, "SELECT * FROM preferences") else {
            throw LibraryError("The library has lost its settings. \(Safeguards.library.advice)")
        }
        return preferences
    }

    package static func isCountryCode(_ text: String) -> Bool {
        text.utf8.count == 2 && text.utf8.allSatisfy(\.isLetter)
    }

    var diskBudgetInBytes: Int { diskBudget << 20 }

    func validate() throws {
        guard Self.isCountryCode(country) else {
            throw LibraryError("“\(country)” is not a country code. Use two letters, such as us.")
        }
        guard (50...300).contains(textSize) else { throw LibraryError("The text size must be from 50 to 300 percent.") }
        guard (1...1_000_000).contains(diskBudget) else {
            throw LibraryError("The disk budget must be from 1 to 1,000,000 MB.")
        }
        guard [keepReadDays, keepUnreadDays].allSatisfy((0...36500).contains) else {
            throw LibraryError("Articles can be kept for up to 36,500 days, or for ever.")
        }
    }
}

/// Reading and changing the user's preferences.
package struct PreferenceStore: Sendable {
    let database: Database
    let didChange: @Sendable () async throws -> Void

    package var live: LiveQuery<Preferences> { database.observe(Preferences.fetch) }

    package func current() async throws -> Preferences { try await live.current }

    package func update(_ change: @escaping @Sendable (inout Preferences) throws -> Void) async throws {
        try await database.write { db in
            var new = try Preferences.fetch(db)
            try change(&new)
            new.country = new.country.lowercased()
            try new.validate()
            try db.execute(
                """
                UPDATE preferences SET country = \(new.country), textSize = \(new.textSize),
                    downloadsAfterRefresh = \(new.downloadsAfterRefresh), diskBudget = \(new.diskBudget),
                    keepReadDays = \(new.keepReadDays), keepUnreadDays = \(new.keepUnreadDays),
                    theme = \(new.theme), font = \(new.font), marksReadOnScroll = \(new.marksReadOnScroll),
                    hidesReadFeeds = \(new.hidesReadFeeds), downloadsOnlyUnmetered = \(new.downloadsOnlyUnmetered)
                """)
        }
        try await didChange()
    }
}
