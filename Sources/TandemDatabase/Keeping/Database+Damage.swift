/// Noticing damage, and mending it where it is confined to derived tables.
extension Database {
    /// Runs `job`. If that meets damage which can be mended, it runs once more.
    func recoveringFromDamage<Value>(_ job: () async throws -> Value) async throws -> Value {
        guard let file else { return try await job() }
        do {
            do {
                return try await job()
            } catch let error as DatabaseError where error.reason == .damaged {
                guard try await rebuildDerivedTables(of: file) else { throw error }
                return try await job()
            }
        } catch let error as DatabaseError {
            throw error.advising(file.safeguards.advice)
        }
    }

    /// Takes note of damage that SQLite has reported on `connection`, even if the caller swallowed the error.
    func noteDamage(on connection: Connection) {
        guard connection.hasSeenDamage else { return }
        connection.hasSeenDamage = false
        suspectDamage()
    }

    func suspectDamage() {
        status.withLock { if $0.health == .sound { $0.health = .suspect } }
    }

    func requireNoKnownDamage(_ writer: Connection) throws {
        guard let file else { return }
        if status.withLock({ $0.health }) == .sound, try file.isKnownToBeDamaged(writer) { suspectDamage() }
        guard status.withLock({ $0.health }) == .sound else { throw DatabaseError(.damaged, path: file.url.path) }
    }

    /// Returns whether the database is sound now. Another job may have met the same damage, and seen to it.
    private func rebuildDerivedTables(of file: DatabaseFile) async throws -> Bool {
        guard status.withLock({ $0.health != .damaged && $0.access != .readOnly }) else { return false }
        return try await writer.run { [self] connection in
            let health = status.withLock { $0.health }
            guard health == .suspect else { return health == .sound }
            let isMended: Bool
            do {
                isMended = try connection.rebuild(file.safeguards.derived)
            } catch let error as DatabaseError where error.reason == .damaged {
                isMended = false
            }
            connection.hasSeenDamage = !isMended
            status.withLock { $0.health = isMended ? .sound : .damaged }
            if isMended {
                file.forgetDamage()
                changes.announce(.all)
            } else {
                file.noteDamage()
            }
            return isMended
        }
    }
}
