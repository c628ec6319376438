import HeadlinesScreens
import TandemEssentials
import TandemWeb

extension Page {
    /// A labelled button for the strip at the foot of a pane.
    func tool(_ icon: Icon, _ title: String, _ intent: S.Intent, key: Character? = nil, _ more: Attributes...) -> HTML {
        let attributes = more.map { " \($0)" as HTML }
        return "<button \(onClick(intent)) \(.shortcut(key, title))\(attributes)>\(icon)\(title)</button>"
    }

    /// A pull at the top of the pane presses it too.
    func refreshButton(_ label: String, _ intent: S.Intent, isBusy: Bool) -> HTML {
        let element: HTML = """
            <button class="icon-button refresh" aria-label="\(label)" title="\(label)" \(onClick(intent)) \
            \(.shortcut("r", label)) \(.onPull) \(.flag("data-busy", isBusy))>\(Icon.refresh)</button>
            """
        return .part("refresh", element)
    }

    /// A choice among the cases of an enum, in a row of a group.
    func picker<Option: CaseIterable & RawRepresentable<String> & Equatable>(
        _ title: String, _ chosen: Option, _ choose: @escaping (Option) -> S.Intent
    ) -> HTML {
        let options = Option.allCases.map {
            HTML.option($0.rawValue, $0.rawValue.capitalized, isSelected: $0 == chosen)
        }
        let select: HTML = "<select \(onInput(title) { Option(rawValue: $0).map(choose) })>\(options)</select>"
        return .setting(title, isLabel: true, select)
    }

    func picker(
        _ title: String, note: String? = nil, _ setting: NumberSetting, _ choose: @escaping (Int) -> S.Intent
    ) -> HTML {
        let options = setting.choices.map {
            HTML.option(String($0.value), $0.title, isSelected: $0.value == setting.value)
        }
        let select: HTML = "<select \(onInput(title) { Int($0).map(choose) })>\(options)</select>"
        return .setting(title, note: note, isLabel: true, select)
    }

    func toggle(_ title: String, note: String? = nil, isOn: Bool, _ intent: S.Intent) -> HTML {
        let box: HTML = #"<input type="checkbox" \#(onInput(title) { _ in intent }) \#(.flag("checked", isOn))>"#
        return .setting(title, note: note, isLabel: true, box)
    }

    func starters(_ starters: [Starter], choose: (String) -> S.Intent) -> HTML? {
        let rows = starters.map { starter -> HTML in
            let action =
                starter.isAdded
                ? HTML.aside("Following")
                : button(.plus, "Follow \(starter.title)", choose(starter.url))
            return .setting(starter.title, note: starter.summary, action)
        }
        return rows.isEmpty ? nil : #"<div class="group">\#(rows)</div>"#
    }

    /// A question that must be answered before something is lost.
    func confirmation(_ question: String, _ verb: String, answer: (Bool) -> S.Intent) -> HTML {
        """
        <div class="confirmation" role="alert"><p>\(question)</p><div class="buttons">\
        \(button("Keep", answer(false)))\(button(verb, answer(true), isProminent: true))</div></div>
        """
    }
}
