import TandemScreens

extension Page {
    /// Whether the view is being drawn ahead, for a browser to show while the server is out of reach.
    public var isKept: Bool { canvas.isKept }

    /// A control that can wait. Offline, a click turns `mark` round at once, and the browser delivers it later.
    ///
    /// `look` draws the control, as one element, for either value. Online, it sends its Intent as any other does.
    public func canWait(_ mark: RowMark, look: (_ isOn: Bool) -> HTML) -> HTML {
        // A live list is too long to draw twice, and offline a kept one takes its place.
        showing(mark, hasBothLooks: isKept || !canvas.isInList, look: look)
    }

    /// Makes a click on the element open a kept screen offline.
    public func opensOffline(_ link: @autoclosure () -> Link) -> Attributes {
        isKept ? Attributes(#"data-link="\#(link().description)""#) : .none
    }

    /// Makes the element's text, offline, the number of matching rows in the list that is kept at `link`. At 0 it hides.
    public func countsOffline(_ filter: RowFilter, at link: @autoclosure () -> Link) -> Attributes {
        guard isKept else { return .none }
        return Attributes(
            #"data-count="\#(filter.name)" \#(.flag("data-on", filter.isOn)) data-of="\#(link().description)""#)
    }

    /// An element that follows `mark`. Its other look waits in a `template` after it, for Browser/looks.js to swap in.
    func showing(_ mark: RowMark, hasBothLooks: Bool, look: (_ isOn: Bool) -> HTML) -> HTML {
        func element(isOn: Bool) -> HTML {
            look(isOn).adding(#" data-mark="\#(mark.name) \#(mark.id)"\#(.flag(" data-on", isOn))"#)
        }
        guard hasBothLooks else { return element(isOn: mark.isOn) }
        return "\(element(isOn: mark.isOn))<template data-look>\(element(isOn: !mark.isOn))</template>"
    }
}

extension Attributes {
    /// Makes a click on the element, offline, open the row below the open one in place of it.
    public static let opensNextRow = Attributes(#"data-step="next""#)
    /// The same for the row above.
    public static let opensPreviousRow = Attributes(#"data-step="previous""#)
    /// The same for the next row that is not read.
    public static let opensNextUnreadRow = Attributes(#"data-step="unread""#)
}

extension HTML {
    /// The controls for keeping the app on this device, and for pairing and removing devices.
    public static let deviceSettings: HTML = "<device-settings data-unchanged></device-settings>"

    /// A button for a bar, which shows ``deviceSettings`` in a dialog.
    public static let deviceButton: HTML = """
        <button class="icon-button" aria-label="Settings" title="Settings" data-device>\(Icon.settings)</button>
        """
}
