import TandemHTTP
import TandemLists
import TandemScreens
import TandemSync

/// An app's synced table as notes in named fields, whatever its record's type.
struct SimulatedTable: Sendable {
    /// A row as a list shows it.
    struct Row: Codable, Equatable, Sendable, Identifiable {
        let id: String
        let texts: [String: String]
        let state: SyncState
        /// Whether only the user can tell it from a copy that another device has since edited.
        let mayHaveTwin: Bool

        var key: Note.RowKey { texts.values.lazy.compactMap(Note.init).first?.row ?? 0 }
    }

    typealias Refresh = @Sendable (_ force: Bool) async throws -> Void

    let fields: [String]
    let canUpdate: Bool
    let canDelete: Bool
    let insert: @Sendable (_ texts: [String: String], _ parentID: String?) async throws -> Void
    let update: @Sendable (_ id: String, _ field: String, _ text: String) async throws -> Void
    let delete: @Sendable (_ id: String) async throws -> Void
    let currentRows: @Sendable () async throws -> [Row]
    /// Fetches one row whole, as a screen that shows it does.
    let fetch: @Sendable (_ id: String) async throws -> Void
    let source: @MainActor (Refresh?) -> RowSource<RowsScreen.State>

    struct Typed<Record: SyncedRecord> {
        let table: SyncedTable<Record>
        private let description: TableSimulation.Table<Record>
        private let server: TableServer<Record>

        init(
            _ description: TableSimulation.Table<Record>, on http: HTTPClient,
            declare: (TableServer<Record>) -> SyncedTable<Record>
        ) {
            self.description = description
            server = description.server(http)
            table = declare(server)
        }

        var erased: SimulatedTable {
            let fields = description.fields
            let asksUser = server.lostCreation.asksUser
            let shown: @Sendable (SyncedRow<Record>) -> Row = { row in
                Row(
                    id: row.id, texts: fields.mapValues { row.value[keyPath: $0] }, state: row.state,
                    mayHaveTwin: asksUser && row.serverID == nil)
            }
            let repository = table.repository { _, _ in true }
            return SimulatedTable(
                fields: fields.keys.sorted(), canUpdate: server.update != nil, canDelete: server.delete != nil,
                insert: { texts, parentID in
                    var record = description.blank
                    for (name, path) in fields { record[keyPath: path] = texts[name] ?? "" }
                    try await table.insert(record, under: parentID)
                },
                update: { id, name, text in
                    guard let path = fields[name] else { return }
                    try await table.update(id) { $0[keyPath: path] = text }
                },
                delete: { try await table.delete($0) },
                currentRows: { try await table.window().observe().current.rows.map(shown) },
                fetch: { try await repository.refresh($0) },
                source: { RowSource(table.window(), refresh: $0, into: \.rows, row: shown) })
        }
    }
}

/// A screen that is only a live list of one table.
struct RowsScreen: ListScreen {
    struct State: Codable, Equatable, Sendable {
        var list = ListState()
        var rows: [SimulatedTable.Row] = []
    }

    let initialState = State()
    let list: LiveList<RowsScreen>

    func handle(_ intent: ListIntent, _ state: inout State) -> Effect<Self> { list.handle(intent, &state) }
}
