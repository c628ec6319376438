import TandemScreens
import Testing

@testable import TandemWeb

@MainActor
struct PartTests {
    /// A page that lists the words of the note.
    func visitor(_ draw: @escaping @MainActor ([String], Page<Note>) -> HTML) async throws -> Visitor {
        let view = ScreenView { (state: Note.State, page: Page<Note>) in
            let words = state.text.split(separator: " ").map(String.init)
            return "<input \(page.onInput("text", Note.Intent.typed))>\(draw(words, page))"
        }
        let visitor = try await Visitor(Site(WebApp(Notebook(), title: "Notebook", views: [view])))
        try await visitor.listen()
        return visitor
    }

    func type(_ words: [String], as visitor: Visitor) async throws -> PageUpdate {
        try await visitor.act(.fill(entry: 1, control: "text", values: ["value": words.joined(separator: " ")]))
    }

    @Test func aListSendsOnlyTheRowsThatAreNewOrHaveChanged() async throws {
        let visitor = try await visitor { words, page in
            var list = ListState()
            list.rows = words.map { ListRow(id: String($0.prefix(2)), title: $0) }
            return page.list(list, send: { _ in .opened(1) }, empty: "")
        }
        var words = (10..<60).map(String.init)
        _ = try await type(words, as: visitor)
        words[20] += "changed"
        #expect(try await type(words, as: visitor).html.ranges(of: "<li").count == 1)
        let moved = try await type(words.dropFirst(2) + ["60", "61"], as: visitor).html
        #expect(moved.ranges(of: "<li").count == 2)
        #expect(moved.contains(#"<template data-keep="row:12" data-count="48"></template>"#))
        #expect(try await visitor.listen().html.ranges(of: "<li").count == 50)
    }

    @Test func eachDrawsOnlyTheValuesThatHaveChanged() async throws {
        var drawn: [String] = []
        let visitor = try await visitor { words, page in
            page.each("words", Array(words.dropFirst()), key: { String($0.prefix(1)) }, current: words.first) {
                word, isCurrent in
                drawn.append(word)
                return "<p \(.current(isCurrent))>\(word)</p>"
            }
        }
        for (words, expected) in [
            ("a a b c d", "a b c d"), ("a a b c2 d", "c2"), ("d a b c2 d", "a d"), ("d b c2 d", ""),
        ] {
            drawn = []
            let html = try await type([words], as: visitor).html
            #expect(drawn.joined(separator: " ") == expected)
            #expect(html.ranges(of: "<p ").count == drawn.count)
        }
    }

    @Test func aKeyStaysText() {
        let html = HTML.part(#""><b"#, "<p>Text</p>")
        #expect(html.description == #"<p data-part="&#34;&#62;&#60;b">Text</p>"#)
    }

    @Test func aViewThatHoldsKeysSaysSoUntilItIsReady() async throws {
        let visitor = try await visitor { words, page in
            page.holdKeys(while: words == ["loading"])
            return ""
        }
        #expect(try await type(["loading"], as: visitor).isBusy)
        #expect(try await !type(["loaded"], as: visitor).isBusy)
    }
}
