import HeadlinesLibrary

/// The colours of the app.
public enum Theme: String, Codable, CaseIterable, Sendable {
    /// Light or dark, as the device is.
    case system
    /// Always light.
    case light
    /// Always dark.
    case dark
}

/// The letters of an article's text.
public enum Typeface: String, Codable, CaseIterable, Sendable {
    /// With serifs.
    case serif
    /// Without.
    case sans
}

extension Theme {
    init(_ preferences: Preferences) { self = Theme(rawValue: preferences.theme.rawValue) ?? .system }

    @Sendable func choose(in preferences: inout Preferences) {
        preferences.theme = Preferences.Theme(rawValue: rawValue) ?? .system
    }
}

extension Typeface {
    init(_ preferences: Preferences) { self = Typeface(rawValue: preferences.font.rawValue) ?? .serif }

    @Sendable func choose(in preferences: inout Preferences) {
        preferences.font = Preferences.Font(rawValue: rawValue) ?? .serif
    }
}
