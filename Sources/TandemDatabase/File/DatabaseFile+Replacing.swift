import TandemEssentials

extension DatabaseFile {
    /// Runs `body` once it is sure that no process has the file open, and while none can open it.
    func whileUnused<Value>(_ body: () throws -> Value) throws -> Value {
        try url.reportingFailure { try url.folder.create() }
        return try whileLocked {
            guard try !url.exists || openUnread().isAlone else {
                throw DatabaseError(.busy, saying: "\(url.path) is in use by another program. Stop it, and try again.")
            }
            return try body()
        }
    }

    /// Puts `draft` in the file's place. What was there is kept, with its log, under a name that has `label` in it.
    ///
    /// The file is never absent, so a kill leaves the old one or the new one.
    func replace(with draft: Draft, keepingAs label: String) throws -> URL? {
        let kept = url.exists ? unusedName(label) : nil
        if let kept {
            try kept.reportingFailure {
                try url.duplicate(as: kept)
                if url.log.byteCount ?? 0 > 0 { try url.log.duplicate(as: kept.log) }
            }
        }
        try draft.putInPlace()
        forgetDamage()
        return kept
    }

    /// Such as `library.damaged-2.sqlite`.
    private func unusedName(_ label: String) -> URL {
        func name(_ number: Int) -> URL {
            url.deletingPathExtension().sibling(".\(label)-\(number)").appendingPathExtension(url.pathExtension)
        }
        var number = 1
        while name(number).exists { number += 1 }
        return name(number)
    }
}
