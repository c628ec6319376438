import ContactsEngine
import TandemScreens
import TandemWeb

extension WebApp {
    /// Contacts in a browser.
    public static func contacts(_ engine: Contacts) -> WebApp {
        WebApp(
            engine, title: "Contacts", icon: .person, styleSheet: PackageResources.contacts_css,
            views: [ScreenView(width: .column, placeholder: "Choose someone", people), ScreenView(details)])
    }
}

@MainActor
private func people(_ state: PeopleScreen.State, _ page: Page<PeopleScreen>) -> HTML {
    let current: String? = if case .person(let id) = page.nextRoute(as: ContactsRoute.self) { id } else { nil }
    let refresh = page.button(.refresh, "Refresh", .list(.refresh), key: "r", isBusy: state.list.refresh == .loading)
    let list = page.list(
        state.list, send: { .list($0) }, open: { .opened(id: $0) }, current: current,
        empty: .empty(.person, "Nobody to show", state.emptyText),
        accessory: { row in
            page.canWait(RowMark(RowMark.starred, of: row.id, isOn: row.isStarred)) {
                page.button(.star, "Favourite: \(row.title)", .toggledFavourite(id: row.id), isOn: $0)
            }
        })
    return """
        \(page.bar(state.title, actions: [refresh, .deviceButton]))
        \(page.searchField("Name, email or phone", text: state.query) { .typed(query: $0) })
        \(list)
        """
}

@MainActor
private func details(_ state: PersonScreen.State, _ page: Page<PersonScreen>) -> HTML {
    guard state.isLoaded, state.missingText == nil else {
        return "\(page.bar("Person"))\(state.missingText.map { HTML.empty(.person, "Not found", $0) })"
    }
    let favourite = page.canWait(RowMark(RowMark.starred, of: state.id, isOn: state.isFavourite)) {
        page.button(.star, "Favourite", .toggledFavourite, key: "s", isOn: $0)
    }
    let fields = state.fields.map { field -> HTML in
        let value: HTML = field.link.map { #"<a href="\#($0)">\#(field.value)</a>"# } ?? "\(field.value)"
        return "<dt>\(field.label)</dt><dd>\(value)</dd>"
    }
    return """
        \(page.bar(state.name, actions: [favourite]))
        <div class="scroll person" tabindex="0">
          <span class="picture">\(state.picture.map { page.image($0) })</span>
          <h2 dir="auto">\(state.name) \(state.flag)</h2>
          <dl>\(fields)</dl>
        </div>
        """
}
