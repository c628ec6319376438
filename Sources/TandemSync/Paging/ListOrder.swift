import TandemDatabase

/// Keeps one list's positions in the server's order, rewriting as few as it can.
struct ListOrder<ID: ItemID> {
    struct Member {
        let id: ID
        let sortKey: (any SQLValue)?
    }

    let list: String
    let db: Connection

    /// The gap between neighbours at either end of the list, which leaves room for later arrivals between them.
    private static var spacing: Int64 { 1 << 32 }

    /// Puts `members` in order after `frontier`, and returns the position of the last.
    ///
    /// Rows that are not among them keep their places. So do the members that are in order already and are near: if a
    /// distant one stayed put, the rest of the list would have to move past it.
    /// With `unbroken`, members also go ahead of any other row that stands among them.
    func place(_ members: [Member], after frontier: Int64?, unbroken: Bool) throws -> Int64? {
        var near = try db.fetchAll(
            ID.self,
            """
            SELECT item FROM tandemListItems WHERE list = \(list) AND position > \(frontier ?? .min)
            ORDER BY position LIMIT \(2 * members.count + 8)
            """)
        if unbroken { near = Array(near.prefix(while: Set(members.map(\.id)).contains)) }
        let ranks = Dictionary(uniqueKeysWithValues: zip(near, 0...))
        let staying = Set(longestRise(in: members.compactMap { ranks[$0.id] }).map { near[$0] })
        let moving = members.map(\.id).filter { !staying.contains($0) }
        if !moving.isEmpty {
            try db.execute(
                """
                DELETE FROM tandemListItems INDEXED BY tandemListItemsByItem
                WHERE list = \(list) AND item IN \(try SQL.set(moving))
                """)
        }
        var last = frontier
        var rest = members[...]
        while !rest.isEmpty {
            let stays = rest.prefix { staying.contains($0.id) }
            if let id = stays.last?.id {
                last = try db.fetchOne("SELECT position FROM tandemListItems WHERE item = \(id) AND list = \(list)") {
                    $0.int64(0)
                }
            }
            let run = rest.dropFirst(stays.count).prefix { !staying.contains($0.id) }
            if !run.isEmpty { last = try insert(run, after: last) }
            rest = rest.dropFirst(stays.count + run.count)
        }
        return last
    }

    /// Inserts `run` just after `lower`, or at the top, and returns the position of its last member.
    private func insert(_ run: ArraySlice<Member>, after lower: Int64?) throws -> Int64 {
        var position: Int64
        var step = Self.spacing
        if let lower {
            position = lower
            step = try makeRoom(for: run.count, after: lower)
        } else {
            position = (try positions(after: .min, limit: 1).first ?? 0) - Int64(run.count + 1) * step
        }
        let insert = try db.prepare("INSERT INTO tandemListItems (list, position, item, sortKey) VALUES (?, ?, ?, ?)")
        insert.bind(list, at: 0)
        for member in run {
            position += step
            insert.bind(position, at: 1)
            insert.bind(member.id, at: 2)
            (member.sortKey ?? Int?.none).bind(to: insert, at: 3)
            try insert.execute()
        }
        return position
    }

    /// Returns the step at which `count` rows fit after `lower`. If they do not, the nearest rows are nudged along.
    private func makeRoom(for count: Int, after lower: Int64) throws -> Int64 {
        var nudged = 0
        while true {
            let following = try positions(after: lower, limit: nudged + 1)
            // Half of the room is left free, since the next page may want the same gap.
            let room = following.count > nudged ? (following[nudged] - lower) / 2 : .max
            let step = min(Self.spacing, room / Int64(count + nudged + 1))
            guard step >= (nudged == 0 ? 1 : 1 << 16) else {
                nudged = 2 * nudged + 1
                continue
            }
            let moves = following.prefix(nudged).enumerated().map {
                (from: $1, to: lower + Int64(count + $0 + 1) * step)
            }
            // In this order no row lands on one that has yet to move.
            for move in moves.filter({ $0.to < $0.from }) + moves.filter({ $0.to > $0.from }).reversed() {
                try db.execute(
                    "UPDATE tandemListItems SET position = \(move.to) WHERE list = \(list) AND position = \(move.from)")
            }
            return step
        }
    }

    private func positions(after lower: Int64, limit: Int) throws -> [Int64] {
        try db.fetchAll(
            """
            SELECT position FROM tandemListItems WHERE list = \(list) AND position > \(lower)
            ORDER BY position LIMIT \(limit)
            """
        ) { $0.int64(0) }
    }

    /// A longest increasing subsequence, by patience sorting.
    private func longestRise(in values: [Int]) -> [Int] {
        var tails: [Int] = []
        var predecessors: [Int: Int] = [:]
        for value in values {
            var low = 0
            var high = tails.count
            while low < high {
                let middle = (low + high) / 2
                if tails[middle] < value { low = middle + 1 } else { high = middle }
            }
            if low > 0 { predecessors[value] = tails[low - 1] }
            if low == tails.count { tails.append(value) } else { tails[low] = value }
        }
        return tails.last.map { Array(sequence(first: $0) { predecessors[$0] }) } ?? []
    }
}
