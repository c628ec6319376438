import TandemScreens
import TandemWeb

extension HTML {
    static func hint(_ text: String?) -> HTML? { text.map { #"<p class="hint">\#($0)</p>"# } }

    static func aside(_ content: HTML) -> HTML { #"<span class="hint">\#(content)</span>"# }

    static func error(_ text: String?) -> HTML? { text.map { #"<p class="error" role="alert">\#($0)</p>"# } }

    static func problem(_ text: String?, _ kind: FailureKind?) -> HTML? {
        text.map { .banner(Icon(kind ?? .server), "\($0)") }
    }

    static func option(_ value: String, _ title: String, isSelected: Bool) -> HTML {
        #"<option value="\#(value)" \#(.flag("selected", isSelected))>\#(title)</option>"#
    }

    static let spinner: HTML = #"<span class="spinner" role="img" aria-label="Working"></span>"#

    static func fileChooser(_ onChoice: Attributes) -> HTML {
        #"<span class="button">Choose a file…<input type="file" \#(onChoice)></span>"#
    }

    /// A labelled text field. `options` are further attributes.
    static func field(_ label: String, name: String, value: String = "", _ options: HTML = "") -> HTML {
        """
        <label class="field" data-key="\(name)">\(label)\
        <input name="\(name)" value="\(value)" autocapitalize="none" spellcheck="false" \(options)></label>
        """
    }

    static func folderField(_ value: String = "", suggesting folders: [String]) -> HTML {
        """
        \(field("Folder", name: "folder", value: value, #"list="folders" placeholder="None" autocomplete="off""#))
        <datalist id="folders">\(folders.map { #"<option value="\#($0)"></option>"# as HTML })</datalist>
        """
    }

    static func loginFields(user: String = "", _ options: HTML) -> HTML {
        """
        \(field("User name", name: "user", value: user, #"autocomplete="username" \#(options)"#))
        \(field("Password", name: "password", #"type="password" autocomplete="current-password" \#(options)"#))
        """
    }

    /// The end of a form: why it failed, if it did, and its buttons.
    static func submit(_ title: String, _ status: LoadStatus, beside other: HTML? = nil) -> HTML {
        let progress = status == .loading ? spinner : nil
        return """
            \(error(status.failure))
            <div class="buttons end">\(progress)\(other)<button class="button prominent">\(title)</button></div>
            """
    }

    /// A row of a group, with its control at the end.
    static func setting(_ title: String, note: String? = nil, isLabel: Bool = false, _ control: HTML?) -> HTML {
        let tag: HTML = isLabel ? "label" : "div"
        let note = note.map { aside("\($0)") }
        return #"<\#(tag) class="setting" data-key="\#(title)"><span>\#(title)\#(note)</span>\#(control)</\#(tag)>"#
    }
}
