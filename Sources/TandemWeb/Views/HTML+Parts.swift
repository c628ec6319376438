extension HTML {
    /// An element that is sent to the page by itself when it changes, and not at all when what is around it does.
    final class Part: Sendable {
        let key: String
        let html: HTML

        init(key: String, html: HTML) {
            self.key = key
            self.html = html
        }

        var keyAttribute: HTML { #" data-part="\#(key)""# }

        func isSame(as other: Part) -> Bool {
            if self === other { return true }
            return html.hasSameFrame(as: other.html)
                && zip(html.slots, other.html.slots).allSatisfy { $0.part.isSame(as: $1.part) }
        }
    }

    /// A part, and its place in the markup around it.
    struct Slot: Sendable {
        let offset: Int
        let part: Part
    }

    /// Makes `element` a unit of update, as each row of a list is. It must be one element, and `key` unique in its view.
    public static func part(_ key: String, _ element: HTML) -> HTML { HTML(parts: [Part(key: key, html: element)]) }

    init(parts: [Part]) { self.init(frame: [], slots: parts.map { Slot(offset: 0, part: $0) }) }

    /// The same element, with more attributes in its opening tag.
    func adding(_ attributes: HTML) -> HTML {
        var markup = frame
        let shift = MarkupWriter.insert(attributes, intoFirstTagOf: &markup, from: 0)
        return HTML(frame: markup, slots: slots.map { Slot(offset: $0.offset + shift, part: $0.part) })
    }

    /// Whether the two differ at most inside their parts.
    func hasSameFrame(as other: HTML) -> Bool {
        frame == other.frame
            && slots.elementsEqual(other.slots) {
                $0.offset == $1.offset && ($0.part === $1.part || $0.part.key == $1.part.key)
            }
    }
}
