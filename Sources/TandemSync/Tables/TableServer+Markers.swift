import TandemEssentials

// A marker is a creation's key in an HTML comment at the end of a text. Only the server's copy of the text has it.
extension TableServer {
    private static var markerStart: String { "\n\n<!-- tandem:" }
    private static var markerEnd: String { " -->" }

    /// The same endpoints, which add and remove markers if the rule for lost creations asks for them.
    var handlingMarkers: TableServer {
        guard let field = lostCreation.markedField else { return self }
        let unmarked: @Sendable (ServerRow<Record>) -> ServerRow<Record> = { Self.unmarked($0, field: field) }
        var server = self
        if let list { server.list = { list($0).compactMap(unmarked) } }
        if let listChildren { server.listChildren = { try await listChildren($0).map(unmarked) } }
        if let read { server.read = { unmarked(try await read($0)) } }
        if let create { server.create = { unmarked(try await create(Self.marked($0, field: field))) } }
        if let update { server.update = { try await update(keepingMarker($0, field: field)).map(unmarked) } }
        return server
    }

    /// The device that made a row may still be looking for it, so another's edit keeps the marker. Any edit may
    /// send the text, as a PUT does.
    private func keepingMarker(_ change: RowChange<Record>, field: WritableKeyPath<Record, String>) async throws
        -> RowChange<Record>
    {
        guard !change.wasMadeHere, let current = try await read?(change.address),
            let key = Self.unmarked(current, field: field).creationKey
        else { return change }
        var change = change
        change.value[keyPath: field] += Self.markerStart + key + Self.markerEnd
        change.original[keyPath: field] += Self.markerStart + key + Self.markerEnd
        return change
    }

    private static func marked(_ creation: RowCreation<Record>, field: WritableKeyPath<Record, String>)
        -> RowCreation<Record>
    {
        var value = creation.value
        value[keyPath: field] += markerStart + creation.key + markerEnd
        return RowCreation(value: value, parent: creation.parent, key: creation.key)
    }

    /// A server, or a browser that edits the text there, may trim it or change its line ends.
    private static func unmarked(_ row: ServerRow<Record>, field: WritableKeyPath<Record, String>) -> ServerRow<Record>
    {
        let text = row.value[keyPath: field]
        let opening = markerStart.drop(while: \.isNewline)
        guard let start = text.ranges(of: opening).last,
            let end = text[start.upperBound...].firstRange(of: markerEnd),
            let key = UUID(uuidString: String(text[start.upperBound..<end.lowerBound]))
        else { return row }
        var before = text[..<start.lowerBound]
        for _ in 0..<2 where before.last?.isNewline == true { before.removeLast() }
        var value = row.value
        value[keyPath: field] = String(before + text[end.upperBound...])
        var unmarked = ServerRow(id: row.id, parentID: row.parentID, changedAt: row.changedAt, value: value)
        unmarked.creationKey = key.uuidString
        return unmarked
    }
}
