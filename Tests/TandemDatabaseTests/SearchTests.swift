import TandemDatabase
import Testing

struct SearchTests {
    private static let index = SearchIndex("search")
    private static let texts = [
        "Café society in Łódź", "Die Straße nach Köln", "我们在北京大学学习", "東京タワーへ行きました", "C++ AND Rust: a:b testing",
        "quick brown fox", "brown quick foxes", "ΟΔΟΣ Москва", "Cafe\u{301} ﬁnal",
    ]

    private let database = Database.inMemory(migrations: [Migration("search", sql: index.schema)])

    init() async throws { try await store(Array(zip(0..., Self.texts))) }

    private func store(_ texts: [(Int64, String)]) async throws {
        let entries = SearchIndex.entries(texts.map { (id: $0.0, text: $0.1) })
        try await database.write { try Self.index.store(entries, in: $0) }
    }

    private func found(_ typed: String) async throws -> [Int] {
        try await database.read { db in
            try db.fetchAll(
                Int.self, "SELECT rowid FROM search WHERE \(try Self.index.matches(SearchQuery(typed), in: db))")
        }
    }

    @Test(arguments: [
        ("cafe", [0, 8]), ("CAFÉ", [0, 8]), ("lodz", [0]), ("strasse", [1]), ("STRAẞE koln", [1]), ("final", [8]),
        ("οδος", [7]), ("моск", [7]), ("北京", [2]), ("京", [2, 3]), ("京北", []), ("タワー", [3]), ("qu", [5, 6]),
        ("qui", [5, 6]), ("fox", [5, 6]), ("fox quick", [5, 6]), ("\"fox\"", [5]), ("\"quick brown\"", [5]),
        ("“brown quick”", [6]), ("\"quick br", [5]), ("uick", []), ("fox cafe", []), ("C++", [4]), ("AND", [4]),
        ("a:b", [4]), ("fox OR cafe", []), ("NOT fox", []), ("-fox", [5, 6]), ("tes*", [4]), ("\"", []), ("*", []),
        ("", []), ("text:fox", []), ("NEAR(", []), ("^'\0)", []), ("🐈", []),
    ])
    func finds(typed: String, rows: [Int]) async throws {
        #expect(try await found(typed) == rows)
        #expect(Self.texts.indices.filter { SearchQuery(typed).matches(Self.texts[$0]) } == rows)
    }

    @Test func nothingTypedIsAnError() async throws {
        let pieces = [
            "\"", "*", "(", ")", ":", " ", "AND", "-", "+", "^", "{", "'", "\\", "\0", "é", "\u{301}", "京", "fox",
        ]
        for first in pieces {
            for second in pieces {
                let typed = first + second + first
                #expect(
                    try await found(typed) == Self.texts.indices.filter { SearchQuery(typed).matches(Self.texts[$0]) })
            }
        }
        #expect(try await found(String(repeating: "fox ", count: 10_000)) == [5, 6])
    }

    @Test func aPrefixOfManyWordsFindsThemAll() async throws {
        try await store((100..<200).map { ($0, "word\($0)") })
        #expect(try await found("word") == Array(100..<200))
        #expect(try await found("word12") == Array(120..<130))
    }

    @Test func storingAgainReplacesTheText() async throws {
        try await store([(5, "slow badger")])
        #expect(try await found("fox") == [6])
        #expect(try await found("badg") == [5])
    }

    @Test func aLiveSearchSeesNewEntries() async throws {
        var results = database.observe { db in
            try db.fetchAll(
                Int.self, "SELECT rowid FROM search WHERE \(try Self.index.matches(SearchQuery("owl"), in: db))")
        }.makeAsyncIterator()
        #expect(try await results.next() == [])
        try await store([(20, "owls")])
        #expect(try await results.next() == [20])
    }

    @Test(arguments: [
        ("lodz cafe", "Café society in Łódź", "[Café] society in [Łódź]"), ("北京", "我在北京大学", "我在[北京]大学"),
        ("\"b c\"", "a b, c d", "a [b, c] d"), ("none", "short text", "short text"),
        (
            "needle", "one two three four five six seven needles eight nine ten eleven",
            "…seven [needles] eight nine ten…"
        ),
    ])
    func snippetsMarkMatchesInTheOriginalText(typed: String, text: String, marked: String) {
        let runs = SearchQuery(typed).snippet(of: text, length: 30)
        #expect(runs.map { $0.isMatch ? "[\($0.text)]" : $0.text }.joined() == marked)
    }

    @Test func marksCountTowardsTheLengthOfAQuery() {
        let (letter, mark) = ("\u{E01}", "\u{E31}")
        let longest = SearchQuery(letter + String(repeating: mark, count: 499))
        #expect(SearchQuery(letter + String(repeating: mark, count: 5000)) == longest)
    }
}
