/// The rows behind a paging simulation, and the changes that they go through.
struct SimulatedServer {
    private(set) var rows: [PagingSimulation.Row] = []
    private let isSorted: Bool
    private var usedKeys: Set<Int> = []
    private var edits = 0

    init(isSorted: Bool, using random: inout SeededGenerator) {
        self.isSorted = isSorted
        for _ in 0..<Int.random(in: 0...12, using: &random) { _ = insert(using: &random) }
    }

    /// Makes one change, and says what it was.
    mutating func change(using random: inout SeededGenerator) -> String {
        guard let index = rows.indices.randomElement(using: &random) else { return insert(using: &random) }
        let id = rows[index].id
        switch Int.random(in: 0..<10, using: &random) {
        case 0...2:
            rows.remove(at: index)
            return "deletes \(id)"
        case 3:
            let gone = rows[index...].prefix(5)
            rows.removeSubrange(gone.indices)
            return "deletes \(gone.map(\.id))"
        case 4:
            edits += 1
            rows[index].text = "edit \(edits)"
            return "edits \(id)"
        case 5...6 where !isSorted:
            let row = rows.remove(at: index)
            let place = Int.random(in: 0...rows.count, using: &random)
            rows.insert(row, at: place)
            return "moves \(id) to \(place)"
        default:
            return insert(using: &random)
        }
    }

    private mutating func insert(using random: inout SeededGenerator) -> String {
        var key = Int.random(in: 0..<1000, using: &random)
        while !usedKeys.insert(key).inserted { key += 1 }
        let place = isSorted ? rows.prefix { $0.key < key }.count : Int.random(in: 0...rows.count, using: &random)
        rows.insert(PagingSimulation.Row(id: "r\(key)", key: key, text: "new"), at: place)
        return "inserts r\(key) at \(place)"
    }
}
