import Foundation
import Testing

@testable import HeadlinesLibrary

struct MutingTests {
    let stand = Newsstand()
    var library: Library { stand.library }

    @Test(arguments: [
        ("C++", "Modern C++, explained", "Vitamin C + zinc"), ("c#", "Why C# won", "Vitamin C #health"),
        (".NET", "New in .net 9", "A net loss"), ("#ad", "Lovely shoes #AD", "An ad for shoes"),
        ("[Sponsored]", "[sponsored] Shoes", "A sponsored walk"), ("AT&T", "AT&T falls", "Look at T cells"),
        ("breaking:", "Breaking news", "Heartbreaking"),
    ])
    func signsThatTouchAWordCount(rule: String, hidden: String, shown: String) {
        var list = MuteList()
        list.add(rule, by: .word, id: 1)
        let rules = [hidden, shown].map {
            list.rule(matching: MuteList.Subject(title: $0, summary: nil, author: nil, source: nil, url: nil))
        }
        #expect(rules == [1, nil])
    }

    @Test func aRegularExpressionIsRefused() async throws {
        await #expect(throws: LibraryError.self) { try await library.muting.mute("/^Sponsor/i", by: .word) }
        #expect(try await library.muting.rules().isEmpty)
    }

    @Test func unmutingLeavesHiddenWhatAnotherRuleMatches() async throws {
        for word in ["red", "fox"] { try await library.muting.mute(word, by: .word) }
        try await stand.subscribe(rss([.named("Red fox"), .named("Red kite")]))
        #expect(try await library.muting.unmute(ruleID: 1) == 1)
        #expect(try await stand.unreadTitles() == ["Red kite"])
        #expect(try await library.muting.rules().map(\.hiddenCount) == [1])
    }

    @Test func aRuleHidesWhatIsStoredAndUndoBringsItBackAsItWas() async throws {
        try await stand.subscribe(rss(["Red fox", "Red kite", "Red deer", "Owl"].map { .named($0) }))
        try await library.marks.mark([stand.id(of: "Red kite")], read: true)
        try await library.marks.mark([stand.id(of: "Red deer")], starred: true)
        let muting = try await library.muting.mute("red", by: .word, hidesStored: true)
        #expect(muting.summary == "Muted “red”, which hides 2 articles.")
        #expect(try await stand.titles() == ["Red deer", "Owl"])
        #expect(try await stand.feed().unread == 2)
        var hidden = ArticleQuery()
        hidden.isHidden = true
        #expect(try await stand.titles(hidden) == ["Red fox", "Red kite"])
        _ = try await library.history.undo()
        #expect(try await stand.unreadTitles() == ["Red fox", "Red deer", "Owl"])
        #expect(try await library.muting.rules().isEmpty)
    }

    @Test func undoingTheApplyingOfARuleKeepsTheRule() async throws {
        try await stand.subscribe(rss([.named("Red fox")]))
        try await library.muting.mute("red", by: .word)
        let applying = try await library.muting.apply(ruleID: 1)
        #expect(try await stand.titles().isEmpty)
        _ = try await library.history.undo(applying.step)
        #expect(try await stand.unreadTitles() == ["Red fox"])
        #expect(try await library.muting.rules().count == 1)
    }

    @Test func aMutedArticleThatIsStarredIsListedInStarred() async throws {
        try await library.muting.mute("red", by: .word)
        try await stand.subscribe(rss([.named("Red fox")]))
        try await library.marks.mark([1], starred: true)
        #expect(try await library.summaries.counts.current.starred == 1)
        #expect(try await stand.titles(ArticleQuery(isStarred: true)) == ["Red fox"])
    }
}
