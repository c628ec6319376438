import CTandemSQLite

/// The baseline: the same records through SQLite's C API, with the same pages, journal and durability.
///
/// `@unchecked Sendable`: the probe uses it from one task.
final class RawSQLite: @unchecked Sendable {
    private var handle: OpaquePointer?

    init(path: String) throws {
        try check(sqlite3_open_v2(path, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nil))
        try check(
            sqlite3_exec(
                handle,
                "PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \(Place.schema)", nil,
                nil, nil)
        )
    }

    deinit { sqlite3_close(handle) }

    func insert(_ places: [Place]) throws {
        let copying = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        var statement: OpaquePointer?
        try check(sqlite3_exec(handle, "BEGIN IMMEDIATE", nil, nil, nil))
        try check(sqlite3_prepare_v2(handle, Place.insert, -1, &statement, nil))
        for place in places {
            sqlite3_bind_int64(statement, 1, place.id)
            sqlite3_bind_text(statement, 2, place.name, -1, copying)
            sqlite3_bind_text(statement, 3, place.street, -1, copying)
            sqlite3_bind_text(statement, 4, place.town, -1, copying)
            if let note = place.note {
                sqlite3_bind_text(statement, 5, note, -1, copying)
            } else {
                sqlite3_bind_null(statement, 5)
            }
            sqlite3_bind_int64(statement, 6, Int64(place.visits))
            sqlite3_bind_int64(statement, 7, Int64(place.rating))
            sqlite3_bind_double(statement, 8, place.latitude)
            sqlite3_bind_double(statement, 9, place.longitude)
            sqlite3_bind_int64(statement, 10, place.isOpen ? 1 : 0)
            sqlite3_step(statement)
            try check(sqlite3_reset(statement))
        }
        sqlite3_finalize(statement)
        try check(sqlite3_exec(handle, "COMMIT", nil, nil, nil))
    }

    func fetch() throws -> [Place] {
        var row: OpaquePointer?
        try check(sqlite3_prepare_v2(handle, "SELECT * FROM places", -1, &row, nil))
        func text(_ column: Int32) -> String? { sqlite3_column_text(row, column).map { String(cString: $0) } }
        var places: [Place] = []
        while sqlite3_step(row) == SQLITE_ROW {
            places.append(
                Place(
                    id: sqlite3_column_int64(row, 0), name: text(1) ?? "", street: text(2) ?? "", town: text(3) ?? "",
                    note: text(4),
                    visits: Int(sqlite3_column_int64(row, 5)), rating: Int(sqlite3_column_int64(row, 6)),
                    latitude: sqlite3_column_double(row, 7), longitude: sqlite3_column_double(row, 8),
                    isOpen: sqlite3_column_int64(row, 9) != 0))
        }
        try check(sqlite3_finalize(row))
        return places
    }

    private func check(_ status: Int32) throws {
        guard status == SQLITE_OK else { throw ProbeFailure(description: String(cString: sqlite3_errstr(status))) }
    }
}
