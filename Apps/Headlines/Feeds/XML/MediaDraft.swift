import HeadlinesMarkup

/// Gathers an item's Media RSS. Siblings are different files, and those in one group are forms of the same.
struct MediaDraft {
    private struct File {
        var enclosure: Enclosure
        /// Which of several forms is wanted: the default one, or else the widest.
        let preference: Int
        let group: Int?
    }

    private var files: [File] = []
    private var groupCount = 0
    private var isInGroup = false
    /// Whether the element that is open is the last of `files`.
    private var isInFile = false
    /// The texts of each group, and under nil those of the item.
    private var sharedTexts: [Int?: Enclosure] = [:]

    mutating func startGroup() {
        groupCount += 1
        isInGroup = true
    }

    mutating func startFile(at url: String, attributes: XMLAttributes) {
        var enclosure = Enclosure(
            url: url, type: (attributes["type"] ?? attributes["medium"].map { "\($0)/*" })?.plainLine?.lowercased())
        enclosure.size = Enclosure.bytes(attributes["filesize"])
        enclosure.duration = Enclosure.seconds(attributes["duration"])
        // Blogs attach their author's portrait to every post.
        guard enclosure.kind != nil, !url.contains("/avatar/"), files.count < Limit.itemParts else { return }
        let width = attributes["width"].flatMap { Int($0) } ?? 0
        let preference = attributes["isdefault"] == "true" ? .max : enclosure.kind == .image ? width : 0
        files.append(File(enclosure: enclosure, preference: preference, group: isInGroup ? groupCount : nil))
        isInFile = true
    }

    mutating func end(_ tag: XMLTag) {
        if tag == .mediaGroup { isInGroup = false }
        if tag == .mediaContent { isInFile = false }
    }

    mutating func read(_ text: String, of tag: XMLTag) {
        let path = tag == .mediaTitle ? \Enclosure.title : tag == .mediaCredit ? \.credit : \.summary
        let line = String(text.prefix(4000)).plainLine
        if isInFile {
            files[files.count - 1].enclosure[keyPath: path] = line
        } else {
            sharedTexts[isInGroup ? groupCount : nil, default: Enclosure(url: "")][keyPath: path] = line
        }
    }

    /// Each file once, in its best form.
    var enclosures: [Enclosure] {
        var chosen: [File] = []
        for file in files {
            guard let index = chosen.firstIndex(where: { Self.areForms($0, file) }) else {
                chosen.append(file)
                continue
            }
            if file.preference > chosen[index].preference { chosen[index] = file }
        }
        return chosen.map { file in
            var enclosure = file.enclosure
            let shared = file.group != nil || chosen.count == 1 ? sharedTexts[file.group] : nil
            enclosure.title = enclosure.title ?? shared?.title
            enclosure.summary = enclosure.summary ?? shared?.summary
            enclosure.credit = enclosure.credit ?? shared?.credit
            return enclosure
        }
    }

    /// Many feeds leave the group out, and list one picture at several widths or one video in several formats.
    private static func areForms(_ first: File, _ second: File) -> Bool {
        guard first.enclosure.kind == second.enclosure.kind, first.group == second.group else { return false }
        if first.group != nil { return true }
        let keys = [first, second].map { WebAddress.fileKey($0.enclosure.url) }
        let names = keys.map { $0.split(separator: "/").last }
        let haveOtherWidths = first.preference != second.preference
        let haveOneLength = first.enclosure.duration != nil && first.enclosure.duration == second.enclosure.duration
        return keys[0] == keys[1] || (names[0] == names[1] && haveOtherWidths) || haveOneLength
    }
}
