import HeadlinesMarkup

/// Tells the page of an article from a consent notice, a log-in form, a scrap, and a page about something else.
struct PageCheck {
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
        let heading = Self.keywords(in: title)
        let headingShare = Self.share(of: heading, in: onPage)
        let hasTitle =
            page.title.map { $0.contains(title) || Self.share(of: heading, in: Self.keywords(in: $0)) >= 0.5 }
            ?? (headingShare == 1)
        // Any long page has a few common words of a teaser, so one with another title must have more.
        let hasSubject = hasTitle || page.title == nil || (heading.count > 1 && headingShare >= 0.5)
        if known.count >= 3, Self.share(of: known, in: onPage) >= (hasSubject ? 0.5 : 0.8) { return true }
        let wording = Wording(teaser)
        if hasTitle, wording.count >= 3, Passages(page.text).covers(wording) { return true }

        // A summary may be written apart from the article, so the headline has to speak for the page.
        let isOnSubject = hasSubject && Self.share(of: heading.union(known), in: onPage) >= (hasTitle ? 0.2 : 0.5)
        let isLong = page.text.utf8.count > max(600, 2 * teaser.utf8.count)
        return isLong && (isOnSubject || (hasTitle && page.isDeclaredArticle))
    }

    /// A gallery may have no more words than its feed.
    private func addsPictures(_ page: ReadablePage) -> Bool {
        page.isDeclaredArticle && page.document.images.count > feed.images.count + 2
    }

    /// Whether what the page adds to the teaser is a wall.
    private func isWall(_ page: ReadablePage, teaser: String) -> Bool {
        let known = Passages(teaser)
        let added = page.text.split(separator: "\n").map(String.init).filter { !known.covers(Wording($0)) }
        return Wall.isMade(of: added, besides: title + " " + teaser)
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
