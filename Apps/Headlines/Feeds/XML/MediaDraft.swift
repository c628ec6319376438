import HeadlinesMarkup

/// Gathers an item's Media RSS. Siblings are different files, and those in one group are forms of the same.
struct MediaDraft {
    private struct File {
        var enclosure: Enclosure
        /// Which of several forms is wanted: the default one, or else the widest.
        let preference: Int
        let width: Int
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
        if enclosure.type == nil, enclosure.kind == .image { enclosure.type = "image/*" }
        guard Self.isForReader(enclosure), files.count < Limit.itemParts else { return }
        let width = attributes["width"].flatMap { Int($0) } ?? 0
        let preference = attributes["isdefault"] == "true" ? .max : enclosure.kind == .image ? width : 0
        files.append(
            File(enclosure: enclosure, preference: preference, width: width, group: isInGroup ? groupCount : nil))
        isInFile = true
    }

    /// Blogs attach their author's portrait to every post, and video sites their own player.
    private static func isForReader(_ file: Enclosure) -> Bool {
        guard !file.url.contains("gravatar.com/") else { return false }
        let type = file.type ?? ""
        return file.kind != nil || (!type.isEmpty && type != "text/html" && !type.contains("flash"))
    }

    mutating func end(_ tag: XMLTag) {
        if tag == .mediaGroup { isInGroup = false }
        if tag == .mediaContent { isInFile = false }
    }

    mutating func read(_ text: String, of tag: XMLTag) {
        let start = String(text.prefix(4000))
        guard let line = start.markedLine(besides: nil) ?? start.plainLine else { return }
        if isInFile {
            Self.set(line, as: tag, in: &files[files.count - 1].enclosure)
        } else {
            Self.set(line, as: tag, in: &sharedTexts[isInGroup ? groupCount : nil, default: Enclosure(url: "")])
        }
    }

    private static func set(_ line: String, as tag: XMLTag, in file: inout Enclosure) {
        switch tag {
        case .mediaTitle: file.title = line
        case .mediaCredit: file.credit = file.credit.map { String("\($0), \(line)".prefix(4000)) } ?? line
        default: file.summary = line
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
        return chosen.enumerated().map { index, file in
            var enclosure = file.enclosure
            let sharesTexts = file.group != nil || index == 0
            if sharesTexts, let shared = sharedTexts[file.group] { enclosure.fillTexts(from: shared) }
            return enclosure
        }
    }

    /// Many feeds leave the group out, and list one picture at several widths or one video in several formats.
    private static func areForms(_ first: File, _ second: File) -> Bool {
        guard first.enclosure.kind == second.enclosure.kind, first.group == second.group else { return false }
        if first.group != nil { return true }
        let keys = [first, second].map { WebAddress.fileKey($0.enclosure.url) }
        let names = keys.map { $0.split(separator: "/").last }
        let nameTheirWidths = [first, second].allSatisfy { $0.width > 0 && $0.enclosure.url.contains("\($0.width)") }
        let (one, other) = (first.enclosure, second.enclosure)
        let areOneRecording = one.duration != nil && one.duration == other.duration && one.title == other.title
        let haveOtherFormats = one.type != other.type || first.width != second.width
        return keys[0] == keys[1] || (names[0] == names[1] && nameTheirWidths) || (areOneRecording && haveOtherFormats)
    }
}
