/// The fingerprints by which an article is recognised when it is fetched again. An absent value is 0.
///
/// No one of them can be trusted: GUIDs change, repeat or are missing, links are shared, and the rest gets edited.
struct Identity: Hashable, Sendable {
    struct Fields: OptionSet {
        let rawValue: UInt8

        static let guid = Fields(rawValue: 1)
        static let link = Fields(rawValue: 2)
        static let title = Fields(rawValue: 4)
        static let date = Fields(rawValue: 8)
        static let body = Fields(rawValue: 16)
    }

    var guid: Int64
    var link: Int64
    var title: Int64
    var date: Int64
    var body: Int64

    /// The same identity with every other field absent.
    func keeping(_ fields: Fields) -> Identity {
        Identity(
            guid: fields.contains(.guid) ? guid : 0, link: fields.contains(.link) ? link : 0,
            title: fields.contains(.title) ? title : 0, date: fields.contains(.date) ? date : 0,
            body: fields.contains(.body) ? body : 0)
    }

    var present: Fields {
        [
            guid == 0 ? [] : .guid, link == 0 ? [] : .link, title == 0 ? [] : .title, date == 0 ? [] : .date,
            body == 0 ? [] : .body,
        ]
    }
}

/// Pairs the items of a fetch with the articles that a feed already has.
enum IdentityMatcher {
    private struct Rule {
        /// The fields that must be equal.
        let equal: Identity.Fields
        /// Those of them that must also be present.
        var present: Identity.Fields = []
        /// Fields whose value no other item, and no other article, may have.
        var unique: Identity.Fields = []
        /// Whether it gives way to differing GUIDs, once other articles have shown that the feed's GUIDs last.
        var yieldsToGUIDs = false
    }

    /// From the surest to the least sure. Each is tried on all items before the next, and an article pairs only once.
    private static let rules = [
        Rule(equal: [.guid, .link, .title, .date, .body]),
        // The text was edited, or the date moved.
        Rule(equal: [.guid, .link, .title, .date], present: .guid),
        Rule(equal: [.guid, .link], present: .guid, unique: [.guid, .link]),
        Rule(equal: [.guid, .link, .title, .body], present: .guid),
        // The GUID changed, or there is none.
        Rule(equal: [.link, .title, .date, .body]),
        Rule(equal: [.link, .title, .date]),
        // The link changed. A GUID with nothing else in common has been reused for another article.
        Rule(equal: [.guid, .title], present: .guid, unique: .guid),
        Rule(equal: [.guid, .date], present: [.guid, .date], unique: .guid),
        Rule(equal: [.guid, .body], present: [.guid, .body], unique: .guid),
        // With no help from the GUID: the title was edited, or the feed makes up its dates or links on each fetch.
        Rule(equal: [.guid, .link, .date], present: .link, unique: .link),
        Rule(equal: [.guid, .link, .title], present: .link, unique: .link),
        Rule(equal: [.link, .date, .body], present: [.link, .date], unique: .link, yieldsToGUIDs: true),
        Rule(equal: [.link, .title, .body], unique: [.link, .title], yieldsToGUIDs: true),
        Rule(equal: [.title, .date, .body], present: [.date, .body], yieldsToGUIDs: true),
    ]

    /// A site that moves can change all but the title, and either the link or the date. So can tomorrow's issue of a
    /// column, which is why these rules only suggest pairs.
    private static let rulesAfterMove = [
        Rule(equal: [.title, .date], present: [.title, .date], unique: [.title, .date], yieldsToGUIDs: true),
        Rule(equal: [.link, .title], present: [.link, .title], unique: .link, yieldsToGUIDs: true),
        Rule(equal: .title, present: .title, unique: .title, yieldsToGUIDs: true),
    ]

    /// For each item, the index in `stored` of the same article, if there is one.
    ///
    /// `likeness` compares the bodies of an item and an article. It is asked only if the site may have moved.
    static func match(
        _ items: [Identity], with stored: [Identity],
        likeness: (_ item: Int, _ article: Int) throws -> Likeness
    ) rethrows -> [Int?] {
        var matches = pair(items, with: stored, by: rules, besides: items.map { _ in nil })
        let suggestions = pair(items, with: stored, by: rulesAfterMove, besides: matches)
        var moves: [Move] = []
        for item in items.indices where matches[item] == nil {
            guard let article = suggestions[item] else { continue }
            moves.append(Move(of: item, items[item], from: article, stored[article], try likeness(item, article)))
        }
        for move in Move.believable(among: moves) { matches[move.item] = move.article }
        return matches
    }

    private static func pair(_ items: [Identity], with stored: [Identity], by rules: [Rule], besides known: [Int?])
        -> [Int?]
    {
        var matches = known
        var openItems = items.indices.filter { known[$0] == nil }
        var openArticles = Array(stored.indices)
        func dropHopelessArticles() {
            // Every rule needs one of these three to be equal, so most of a long history drops out at once.
            let taken = Set(matches.compactMap { $0 })
            let wanted = Set(openItems.flatMap { [items[$0].guid, items[$0].link, items[$0].title] }).subtracting([0])
            openArticles.removeAll {
                taken.contains($0) || wanted.isDisjoint(with: [stored[$0].guid, stored[$0].link, stored[$0].title])
            }
        }
        if openItems.count < items.count { dropHopelessArticles() }
        for rule in rules where !openItems.isEmpty && !openArticles.isEmpty {
            var candidates = Dictionary(grouping: openArticles.reversed()) { stored[$0].keeping(rule.equal) }
            lazy var repeated =
                rule.unique.isEmpty
                ? [] : repeats(in: items, of: rule.unique).union(repeats(in: stored, of: rule.unique))
            let trustsGUIDs =
                rule.yieldsToGUIDs
                && zip(items, matches).contains { item, match in
                    item.guid != 0 && match.map { stored[$0].guid } == item.guid
                }
            for index in openItems where items[index].present.isSuperset(of: rule.present) {
                if trustsGUIDs, items[index].guid != 0 { continue }
                let key = items[index].keeping(rule.equal)
                guard candidates[key] != nil, !repeated.contains(items[index].keeping(rule.unique)) else { continue }
                matches[index] = candidates[key]?.popLast()
            }
            openItems.removeAll { matches[$0] != nil }
            dropHopelessArticles()
        }
        return matches
    }

    /// For each item, whether an earlier item of the same fetch is the same article.
    static func findCopies(in items: [Identity]) -> [Bool] {
        var seen = Set<Identity>(minimumCapacity: items.count * 3)
        return items.map { item in
            let keys: [Identity.Fields] = [
                [.link, .title, .date, .body], [.guid, .link, .title, .date], [.guid, .link, .title, .body],
            ]
            let applicable = item.guid == 0 ? keys.prefix(1) : keys[...]
            return Set(applicable.map(item.keeping)).filter { !seen.insert($0).inserted }.count > 0
        }
    }

    private static func repeats(in identities: [Identity], of fields: Identity.Fields) -> Set<Identity> {
        var seen = Set<Identity>()
        return Set(identities.map { $0.keeping(fields) }.filter { !seen.insert($0).inserted })
    }
}
