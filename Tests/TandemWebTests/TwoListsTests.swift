import TandemScreens
import Testing

@testable import TandemWeb

@MainActor
struct TwoListsTests {
    @Test func eachListOfAViewSendsItsOwnIntents() async throws {
        var list = ListState()
        list.rows = [ListRow(id: "1", title: "One")]
        let view = ScreenView { (state: Note.State, page: Page<Note>) in
            let lists = ["first", "second"].map { name in
                page.list(list, send: { _ in .typed("Scrolled \(name)") }, open: { .typed("\(name) \($0)") }, empty: "")
            }
            return "\(page.bar(state.text))\(lists)"
        }
        let visitor = try await Visitor(Site(WebApp(Notebook(), title: "Notebook", views: [view])))
        let html = try await visitor.listen().html

        var titles: [String] = []
        for control in html.matches(of: /data-(?:list|open)="([^"]+)"/).map({ String($0.1) }) {
            titles.append(try await visitor.act(.fill(entry: 1, control: control, values: ["value": "1"])).title)
        }
        #expect(titles == ["Scrolled first", "first 1", "Scrolled second", "second 1"].map { "\($0) – Notebook" })
    }
}
