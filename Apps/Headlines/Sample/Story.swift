import HeadlinesMarkup

/// An invented publisher: a news desk with a NewsAPI category, or a blog with a feed.
struct Desk: Equatable, Sendable {
    let name: String
    let author: String
    var category: String?
    var folder: String?

    var slug: String { String(name.lowercased().map { $0 == " " ? "-" : $0 }) }
    var feed: String { "\(SampleNewsroom.site)/feeds/\(slug)" }

    static let town = Desk(name: "Sample Courier", author: "Maren Oakes", category: "general")
    static let business = Desk(name: "Sample Ledger", author: "Tobias Wren", category: "business")
    static let technology = Desk(name: "Sample Circuit", author: "Ines Calloway", category: "technology")
    static let science = Desk(name: "Sample Observer", author: "Ravi Thornhill", category: "science")
    static let health = Desk(name: "Sample Pulse", author: "Odile Marsh", category: "health")
    static let sports = Desk(name: "Sample Sport", author: "Kit Varga", category: "sports")
    static let arts = Desk(name: "Sample Stage", author: "Lucan Pryce", category: "entertainment")

    static let walks = Desk(name: "Sample Trail Notes", author: "Hanne Birch", folder: "Outdoors")
    static let garden = Desk(name: "Sample Allotment", author: "Emeka Stroud", folder: "Outdoors")
    static let workshop = Desk(name: "Sample Workbench", author: "Noor Hale")
    static let kitchen = Desk(name: "Sample Kitchen", author: "Pia Lindqvist")
    static let blogs = [walks, garden, workshop, kitchen]
}

/// An invented story.
struct Story: Sendable {
    /// Its place among all the stories, the newest being 1.
    private(set) var number = 0
    let desk: Desk
    let title: String
    let summary: String
    /// Text, or HTML if it begins with a tag.
    let paragraphs: [String]

    init(_ desk: Desk, _ title: String, _ summary: String, _ paragraphs: String...) {
        self.desk = desk
        self.title = title
        self.summary = summary
        self.paragraphs = paragraphs
    }

    /// A blog post follows every third piece of news.
    static let all: [Story] = {
        let ordered = news.indices.flatMap { [news[$0]] + ($0 % 3 == 1 ? posts.dropFirst($0 / 3).prefix(1) : []) }
        return ordered.enumerated().map { index, story in
            var story = story
            story.number = index + 1
            return story
        }
    }()

    var url: String { "\(SampleNewsroom.site)/stories/\(number)" }
    var picture: String { "\(SampleNewsroom.site)/pictures/\(number)" }

    var html: String {
        let body = paragraphs.map { $0.hasPrefix("<") ? $0 : "<p>\(HTMLText.escape($0))</p>" }.joined()
        return """
            <figure><img src="\(picture)" alt="A drawing of hills"></figure><p>\(HTMLText.escape(summary))</p>\(body)\
            <p><em>This is a sample. The people, places and events in it are invented.</em></p>
            """
    }

    var page: String {
        let heading = HTMLText.escape(title)
        return "<!doctype html><title>\(heading)</title><article><h1>\(heading)</h1>\(html)</article>"
    }
}
