/// An item that has a stored article's title, and may be that article after its site has moved.
///
/// In doubt it is a new article: a double costs the user less than an issue of a column that never shows.
struct Move {
    /// What else the two have in common.
    private enum Evidence {
        case date
        case link
        /// The dates differ by no more than a change of time zone would explain.
        case nearDate
        case nothing
    }

    let item: Int
    let article: Int
    private let evidence: Evidence
    private let likeness: Likeness

    init(of item: Int, _ new: Identity, from article: Int, _ old: Identity, _ likeness: Likeness) {
        self.item = item
        self.article = article
        self.likeness = likeness
        let areDated = new.date != 0 && old.date != 0
        if areDated, new.date == old.date {
            evidence = .date
        } else if new.link != 0, new.link == old.link {
            evidence = .link
        } else {
            evidence = areDated && abs(new.date - old.date) <= 14 * 3600 ? .nearDate : .nothing
        }
    }

    /// A site moves many articles at once, so each is evidence for the others.
    static func believable(among moves: [Move]) -> [Move] {
        func count(_ evidence: Evidence, _ likeness: Likeness? = nil) -> Int {
            moves.count { $0.evidence == evidence && (likeness == nil || $0.likeness == likeness) }
        }
        let haveManyKeptDates = count(.date) > 1
        let haveManyKeptLinks = count(.link, .same) > 1
        let haveManyShifted = count(.nearDate, .same) > 2
        return moves.filter { move in
            switch move.evidence {
            case .date: move.likeness != .different || haveManyKeptDates
            case .link: move.likeness == .same || (move.likeness == .unsure && haveManyKeptLinks)
            case .nearDate: move.likeness != .different && haveManyShifted
            case .nothing: false
            }
        }
    }
}
