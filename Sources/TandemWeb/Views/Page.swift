import TandemEssentials
import TandemScreens

/// What a view draws with: attributes that send its screen's Intents, pictures, and ready-made parts.
///
/// A control that carries a value has a `name`, which must be unique in its view and the same each time it is drawn.
@MainActor
public struct Page<S: Screen> {
    let send: (S.Intent) -> Void
    let canvas: Canvas
    let above: Entry?

    /// Sends `intent` when the element is clicked. An Intent that holds a secret cannot be written into a page, and
    /// leaves the element disabled: use ``onSubmit(_:_:)``.
    public func onClick(_ intent: S.Intent) -> Attributes {
        guard let json = try? Wire.encode(intent) else { return .flag("disabled", true) }
        return Attributes(#"data-intent="\#(String(decoding: json, as: UTF8.self))""#)
    }

    /// Sends an Intent at each keystroke in a field or choice in a `select`. A checkbox gives "true" or "false".
    ///
    /// The element follows its `value`, `selected` or `checked` attribute, but never while newer input is on its way.
    public func onInput(_ name: String, _ intent: @escaping (String) -> S.Intent?) -> Attributes {
        control("data-input", name) { intent($0["value"] ?? "") }
    }

    /// Sends an Intent when a form is submitted. It receives the form's values by field name.
    ///
    /// Read passwords here and wrap them in a `Secret`: they leave the browser only now, and their fields are emptied.
    public func onSubmit(_ name: String, _ intent: @escaping (_ field: (String) -> String) -> S.Intent?) -> Attributes {
        control("data-submit", name) { values in intent { values[$0] ?? "" } }
    }

    /// Sends an Intent when a file, of up to 5 MB, is chosen in an `<input type="file">`. It receives the file's bytes,
    /// and the values of the form around it.
    public func onFile(_ name: String, _ intent: @escaping (Data, _ field: (String) -> String) -> S.Intent?)
        -> Attributes
    {
        control("data-file", name) { values in
            Data(base64Encoded: values[""] ?? "").flatMap { intent($0) { values[$0] ?? "" } }
        }
    }

    /// Stores a file, of up to 4 GB, that is chosen in an `<input type="file">`, and then sends `intent`.
    ///
    /// `destination` is on the machine that runs the app, in a folder that exists. What was there is replaced.
    public func onUpload(_ name: String, to destination: URL, _ intent: S.Intent) -> Attributes {
        canvas.uploads[name] = destination
        return control("data-upload", name) { _ in intent }
    }

    /// Makes a click on the element save a file of any size from the machine that runs the app, under its own name.
    public func download(_ file: URL) -> Attributes {
        let name = file.lastPathComponent
        canvas.downloads[name] = file
        return Attributes(#"data-download="\#(name)" data-source="\#(name)""#)
    }

    /// An image that the engine supplies, loaded when it comes near the screen. An empty `alt` marks a decoration.
    public func image(_ picture: Picture, alt: String = "") -> HTML {
        #"<img src="\#(canvas.pathOfPicture(picture))" alt="\#(alt)" loading="lazy" decoding="async">"#
    }

    /// Has further keys wait while the screen loads or moves on, so that each acts on what the last one brought.
    ///
    /// `isBusy` must end by itself, also after a failure.
    public func holdKeys(while isBusy: Bool) { canvas.holdsKeys = canvas.holdsKeys || isBusy }

    /// Starts a long text at the child element with this index, and reports the one at the top as it is scrolled.
    ///
    /// At the end of the text, `reached` is told 0.
    public func keepsPlace(from index: Int, reached: @escaping (_ index: Int) -> S.Intent) -> Attributes {
        let reports = control("data-place", "place") { [weak canvas] values in
            guard let place = values["value"].flatMap({ Int($0) }) else { return nil }
            canvas?.reachedPlace = place
            return reached(place)
        }
        return Attributes(#"\#(reports) data-start="\#(canvas.placeAtLoad ?? index)""#)
    }

    /// The route of the next entry in the stack, by which a list can mark the row that is open beside it.
    public func nextRoute<Route>(as type: Route.Type) -> Route? { above?.route as? Route }

    func control(_ kind: HTML, _ name: String, _ intent: @escaping ([String: String]) -> S.Intent?) -> Attributes {
        canvas.controls[name] = { [send] values in intent(values).map(send) }
        return Attributes(#"\#(kind)="\#(name)""#)
    }
}
