import HeadlinesMarkup
import TandemEssentials

#if canImport(libxml2)
    import libxml2
#else
    import CHeadlinesXML
#endif

/// Readies libxml2, whose own lazy start is not safe when two threads race to it.
private let startLibXML2: Void = xmlInitParser()

/// Parses UTF-8 XML strictly with libxml2's SAX2 interface, and refuses any document type declaration.
///
/// The unsafe pointers here are libxml2's, and valid only during the call that passes them.
/// Callbacks never overlap, so the fields that every element touches go without exclusivity checks.
final class XMLReader {
    private typealias Name = UnsafePointer<xmlChar>

    /// libxml2 interns names, so their addresses identify them.
    private struct TagKey: Hashable {
        let name: Name
        let qualifier: Name?
    }

    @exclusivity(unchecked) private var visitor: any XMLVisitor
    private var unread: UnsafeRawBufferPointer
    private var parser: xmlParserCtxtPtr?
    private var failure: FeedError?
    /// Searching the few names of a usual feed is quicker than hashing.
    @exclusivity(unchecked) private var firstTags: [(key: TagKey, tag: XMLTag)] = []
    private var tags: [TagKey: XMLTag] = [:]
    /// libxml2 keeps every name that it meets, and some versions slow down as they grow in number.
    @exclusivity(unchecked) private var names: Set<Name> = []
    /// For each open element, how many namespaces it and its ancestors declare. libxml2 searches them for each name.
    @exclusivity(unchecked) private var namespaceCounts: [Int] = []
    private var rootNamespace: String?
    @exclusivity(unchecked) private var open: [XMLTag] = []
    /// How the innermost open element is visited, and how many elements inside it are open.
    private var visit: XMLVisit {
        get { text.pointee.visit }
        set { text.pointee.visit = newValue }
    }
    @exclusivity(unchecked) private var innerDepth = 0
    private let text = UnsafeMutablePointer<TextSink>.allocate(capacity: 1)

    /// Returns the visitor as it is after the whole document.
    static func read<Visitor: XMLVisitor>(_ input: some ContiguousBytes, with visitor: Visitor) throws(FeedError)
        -> Visitor
    {
        startLibXML2
        guard !input.withUnsafeBytes(XMLTagScan.findsCrowdedTag) else { throw .tooComplex }
        let (failure, finished) = input.withUnsafeBytes { bytes in
            let reader = XMLReader(visitor: visitor, input: bytes)
            return (reader.parse(), reader.visitor)
        }
        if let failure { throw failure }
        return finished as? Visitor ?? visitor
    }

    private init(visitor: any XMLVisitor, input: UnsafeRawBufferPointer) {
        self.visitor = visitor
        unread = input
        text.initialize(to: TextSink(reader: .passUnretained(self)))
    }

    deinit {
        free(text.pointee.bytes)
        text.deallocate()
    }

    private func parse() -> FeedError? {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { context, name, prefix, namespace, declaredCount, declared, count, _, fields in
            guard let name, let reader = reader(context) else { return }
            let attributes = XMLAttributes(fields: UnsafeBufferPointer(start: fields, count: Int(count) * 5))
            reader.count(namespaces: UnsafeBufferPointer(start: declared, count: Int(declaredCount) * 2))
            reader.start(name, prefix: prefix, namespace: namespace, attributes: attributes)
        }
        handler.processingInstruction = { context, target, _ in reader(context)?.count(name: target) }
        handler.endElementNs = { context, name, _, _ in reader(context)?.end(name) }
        handler.characters = { context, characters, count in
            guard let sink = context?.assumingMemoryBound(to: TextSink.self), let characters else { return }
            switch sink.pointee.visit {
            case .text:
                if !sink.pointee.append(characters, count: Int(count)) { reader(context)?.stop(.articleTooLarge) }
            case .markup: reader(context)?.append(escaping: UnsafeBufferPointer(start: characters, count: Int(count)))
            case .skip, .children: break
            }
        }
        handler.cdataBlock = { context, characters, count in
            reader(context)?.append(section: UnsafeBufferPointer(start: characters, count: Int(count)))
        }
        handler.ignorableWhitespace = handler.characters
        handler.internalSubset = { context, _, _, _ in
            reader(context)?.stop(.malformed(line: nil, reason: "it has a misplaced document type"))
        }
        handler.serror = { context, error in
            if let error { reader(context)?.note(error.pointee) }
        }
        let context = UnsafeMutableRawPointer(text)
        let supply: xmlInputReadCallback = { reader($0)?.supply($1, capacity: Int($2)) ?? -1 }
        guard let parser = xmlCreateIOParserCtxt(&handler, context, supply, nil, context, XML_CHAR_ENCODING_NONE)
        else { return .tooLarge }
        defer { xmlFreeParserCtxt(parser) }
        self.parser = parser
        // With no document type there are no entities to expand, so NOENT only decodes `&amp;` in attributes,
        // and HUGE only leaves the limits to this module.
        let options = [XML_PARSE_NONET, XML_PARSE_NOENT, XML_PARSE_HUGE, XML_PARSE_IGNORE_ENC]
        xmlCtxtUseOptions(parser, options.reduce(0) { $0 | Int32($1.rawValue) })
        let status = withExtendedLifetime(self) { xmlParseDocument(parser) }
        return failure ?? (status == 0 ? nil : .malformed(line: nil, reason: "it is not XML"))
    }

    /// After an error libxml2 reads on, unless its input ends.
    private func supply(_ buffer: UnsafeMutablePointer<CChar>?, capacity: Int) -> Int32 {
        guard failure == nil else { return 0 }
        let count = min(capacity, unread.count)
        let piece = UnsafeMutableRawBufferPointer(start: buffer, count: count)
        piece.copyMemory(from: .init(rebasing: unread[..<count]))
        unread = UnsafeRawBufferPointer(rebasing: unread[count...])
        return Int32(count)
    }

    /// Lesser errors, such as an undeclared prefix, lose nothing.
    private func note(_ error: xmlError) {
        guard error.level == XML_ERR_FATAL, failure == nil else { return }
        let reason = HTMLText.line(error.message.map { String(cString: $0) } ?? "it is not XML")
        failure = .malformed(line: Int(error.line), reason: String(reason.prefix(160)))
    }

    private func stop(_ error: FeedError) {
        failure = failure ?? error
        xmlStopParser(parser)
    }

    private func count(name: Name?) {
        if let name, names.insert(name).inserted, names.count > Limit.xmlNames { stop(.tooComplex) }
    }

    /// Two pointers a declaration: its prefix and its address.
    private func count(namespaces declared: UnsafeBufferPointer<Name?>) {
        declared.forEach(count)
        let total = (namespaceCounts.last ?? 0) + declared.count / 2
        namespaceCounts.append(total)
        if total > Limit.xmlAttributes { stop(.tooComplex) }
    }

    private func start(_ name: Name, prefix: Name?, namespace: Name?, attributes: XMLAttributes) {
        count(name: name)
        count(name: prefix)
        attributes.forEachName(count)
        guard open.count + innerDepth < Limit.xmlDepth else { return stop(.tooDeep) }
        guard attributes.count <= Limit.xmlAttributes else { return stop(.tooComplex) }
        guard visit == .children else {
            innerDepth += 1
            if visit != .skip { append("<\(String(cString: name))\(attributes.markup)>") }
            return
        }
        let tag = tag(name, prefix: prefix, namespace: namespace)
        open.append(tag)
        do { visit = try visitor.start(tag, attributes: attributes) } catch { stop(error) }
    }

    private func tag(_ name: Name, prefix: Name?, namespace: Name?) -> XMLTag {
        let key = TagKey(name: name, qualifier: namespace ?? prefix)
        if let known = firstTags.first(where: { $0.key == key })?.tag ?? tags[key] { return known }
        // A namespace is stated once but read for every new name, and its start is enough to know it by.
        let address = namespace.map { start in
            let length = (0..<256).first { start[$0] == 0 } ?? 256
            return String(decoding: UnsafeBufferPointer(start: start, count: length), as: UTF8.self)
        }
        if open.isEmpty { rootNamespace = address }
        let tag = XMLTag(
            name: String(cString: name), prefix: prefix.map { String(cString: $0) }, namespace: address,
            rootNamespace: rootNamespace)
        if firstTags.count < 32 {
            firstTags.append((key, tag))
        } else if tags.count < Limit.xmlNames {
            tags[key] = tag
        }
        return tag
    }

    private func end(_ name: Name?) {
        _ = namespaceCounts.popLast()
        guard innerDepth == 0 else {
            innerDepth -= 1
            // HTML reads `</br>` as a second break.
            if visit != .skip, let name = name.map({ String(cString: $0) }), name != "br" { append("</\(name)>") }
            return
        }
        guard let tag = open.popLast() else { return }
        do {
            if visit == .children {
                try visitor.end(tag)
            } else if visit != .skip {
                let content = text.pointee.take()
                try visitor.read(content, of: tag)
            }
        } catch {
            stop(error)
        }
        visit = .children
    }

    private func append(section characters: UnsafeBufferPointer<UInt8>) {
        guard visit == .text || visit == .markup, let bytes = characters.baseAddress else { return }
        guard visit == .text else { return append(escaping: characters) }
        if !text.pointee.append(bytes, count: characters.count) { stop(.articleTooLarge) }
    }

    private func append(escaping characters: UnsafeBufferPointer<UInt8>) {
        guard characters.count <= Limit.plainTextBytes else { return stop(.articleTooLarge) }
        append(HTMLText.escape(String(decoding: characters, as: UTF8.self)))
    }

    private func append(_ markup: String) {
        if !text.pointee.append(markup, count: markup.utf8.count) { stop(.articleTooLarge) }
    }
}

/// The text of the element being read, and the context that libxml2 hands to each callback.
///
/// Text arrives in a piece for every reference. Reference counting and exclusivity checks on each
/// piece would cost as much as the parsing, so this is plain memory.
private struct TextSink {
    let reader: Unmanaged<XMLReader>
    var visit = XMLVisit.children
    var bytes: UnsafeMutableRawPointer?
    var count = 0
    var capacity = 0

    /// Returns false if the text has grown past the limit.
    @inline(__always)
    mutating func append(_ piece: UnsafeRawPointer, count added: Int) -> Bool {
        if count + added > capacity {
            let wanted = min(max(2 * (count + added), 8192), Limit.fieldBytes)
            guard count + added <= wanted, let grown = realloc(bytes, wanted) else { return false }
            bytes = grown
            capacity = wanted
        }
        if added == 1 {
            bytes?.storeBytes(of: piece.load(as: UInt8.self), toByteOffset: count, as: UInt8.self)
        } else {
            bytes?.advanced(by: count).copyMemory(from: piece, byteCount: added)
        }
        count += added
        return true
    }

    /// Returns the text, trimmed, and starts afresh.
    mutating func take() -> String? {
        defer { count = 0 }
        let text = UnsafeBufferPointer(start: bytes?.assumingMemoryBound(to: UInt8.self), count: count)
        guard let first = text.firstIndex(where: { !$0.isSpace }), let last = text.lastIndex(where: { !$0.isSpace })
        else { return nil }
        return String(decoding: UnsafeBufferPointer(rebasing: text[first...last]), as: UTF8.self)
    }
}

private func reader(_ context: UnsafeMutableRawPointer?) -> XMLReader? {
    context?.assumingMemoryBound(to: TextSink.self).pointee.reader.takeUnretainedValue()
}

/// The attributes of the element being started. They must not be kept.
struct XMLAttributes {
    /// Five pointers an attribute: name, prefix, namespace, and the start and end of the value.
    fileprivate let fields: UnsafeBufferPointer<UnsafePointer<xmlChar>?>

    var count: Int { fields.count / 5 }

    /// The trimmed value of the attribute with this local name in any letter case, or nil if it is absent or empty.
    subscript(name: StaticString) -> String? {
        (0..<count).first { xmlStrcasecmp(fields[$0 * 5], name.utf8Start) == 0 }.flatMap { value(at: $0).trimmedOrNil }
    }

    fileprivate func forEachName(_ visit: (UnsafePointer<xmlChar>?) -> Void) {
        for index in 0..<count {
            visit(fields[index * 5])
            visit(fields[index * 5 + 1])
        }
    }

    fileprivate var markup: String {
        (0..<count).map { index in
            " \(fields[index * 5].map { String(cString: $0) } ?? "")=\"\(HTMLText.escape(value(at: index)))\""
        }.joined()
    }

    private func value(at index: Int) -> String {
        guard let start = fields[index * 5 + 3], let end = fields[index * 5 + 4] else { return "" }
        return String(decoding: UnsafeBufferPointer(start: start, count: end - start), as: UTF8.self)
    }
}
