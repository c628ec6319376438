import HeadlinesMarkup

/// Tells the page of an article from a consent notice, a log-in form, a scrap, and a page about something else.
struct PageCheck {
    /// The starts of the words that walls are made of.
    private static let wallWords = """
        cookie consent privacy partner advertis personali accept subscri login sign password account member paywall
        unlock trial unlimited javascript browser captcha verif robot blocker zustimm einwillig datenschutz akzeptier
        abonn anmeld einlogg passwort registr werbung connect confidentialit partenaire publicit suscri sesión
        contraseña privacidad aceptar abbona accedi assin
        """.split(whereSeparator: \.isWhitespace)
    /// A wall that says more than this has an article behind it.
    private static let longestWall = 450

    let title: String
    /// What the feed gave.
    let feed: Document

    /// Whether `page` is this article at greater length.
    func accepts(_ page: ReadablePage) -> Bool {
        let teaser = feed.text
        guard page.text.utf8.count > teaser.utf8.count + teaser.utf8.count / 10 + 40 || addsPictures(page),
            !isWall(page, teaser: teaser)
        else { return false }
        let onPage = Self.keywords(in: page.text)
        let known = Self.keywords(in: teaser)
        if known.count >= 3, Self.share(of: known, in: onPage) >= 0.5 { return true }

        // A summary may be written apart from the article, so the headline has to speak for the page.
        let heading = Self.keywords(in: title)
        let hasTitle =
            Self.share(of: heading, in: Self.keywords(in: page.title ?? "")) >= 0.5
            || page.title?.contains(title) == true
        let isOnSubject = Self.share(of: heading.union(known), in: onPage) >= (hasTitle ? 0.2 : 0.5)
        let isLong = page.text.utf8.count > max(600, 2 * teaser.utf8.count)
        return isLong && (isOnSubject || (hasTitle && page.isDeclaredArticle))
    }

    /// A gallery may have no more words than its feed.
    private func addsPictures(_ page: ReadablePage) -> Bool {
        page.isDeclaredArticle && page.document.images.count > feed.images.count + 2
    }

    /// Whether most of what the page adds is in the words of a wall, other than those that the article is about.
    private func isWall(_ page: ReadablePage, teaser: String) -> Bool {
        let known = Passages(teaser)
        let subject = Self.wallWords(among: Wording(title).words + Wording(teaser).words)
        let added = page.text.split(separator: "\n").map { Wording(String($0)) }.filter { !known.covers($0) }
        let count = added.map(\.count).reduce(0, +)
        guard count < Self.longestWall else { return false }
        let ofWall = added.filter { line in
            let found = Self.wallWords(among: line.words).subtracting(subject)
            return found.count * 30 >= line.count
        }
        let kinds = Self.wallWords(among: added.flatMap(\.words)).subtracting(subject)
        return kinds.count >= 2 && ofWall.map(\.count).reduce(0, +) * 2 > count
    }

    private static func wallWords(among words: [Substring]) -> Set<Substring> {
        Set(Set(words).compactMap { word in wallWords.first(where: word.hasPrefix) })
    }

    /// Long words, and in scripts without spaces single characters.
    private static func keywords(in text: String) -> Set<Substring> {
        Set(
            Wording(text).words.filter { $0.count > 3 || $0.unicodeScalars.contains(where: \.properties.isIdeographic) }
        )
    }

    private static func share(of words: Set<Substring>, in others: Set<Substring>) -> Double {
        words.isEmpty ? 0 : Double(words.intersection(others).count) / Double(words.count)
    }
}
