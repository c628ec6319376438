import TandemDatabase

extension Safeguards {
    /// What the library keeps in its snapshots, and how it recovers from damage.
    static var library: Safeguards {
        var safeguards = Safeguards()
        safeguards.advice = "Run “headlines repair”, or choose Repair in Settings."
        safeguards.derived = [
            SearchIndexer.index.derivedTables(refill: SearchIndexer.indexEverything),
            DerivedTables(["searchQueue", "searchRestart"]) { _ in },
            DerivedTables(["downloadQueue", "iconChecks"], refill: DownloadQueue.addAll),
            DerivedTables(["removedRows", "history"]) { _ in },
            DerivedTables(["totals"], refill: Counts.recount),
        ]
        safeguards.snapshots = snapshotPlan
        safeguards.keptFlags = ["feeds": "isSubscribed", "articles": "isStarred"]
        safeguards.mend = { try Mending(db: $0).run() }
        safeguards.shrinks = true
        safeguards.finishUpgrade = SearchIndexer.indexEverything
        return safeguards
    }

    /// Read marks come by the hundred and cost little to lose, so each one is not worth a snapshot.
    private static let readMarksPerSnapshot = 25

    /// An article that is only read is kept as a tombstone, under the negative of its ID. See ``Tombstone``.
    private static var snapshotPlan: SnapshotPlan {
        let ofStarred: SQL = "articleID IN (SELECT id FROM articles WHERE isStarred)"
        return SnapshotPlan(
            rows: [
                "feeds": "SELECT * FROM feeds",
                "feedAddresses": "SELECT * FROM feedAddresses",
                "muteRules": "SELECT * FROM muteRules",
                "preferences": "SELECT * FROM preferences",
                "listChoices": "SELECT * FROM listChoices",
                "account": "SELECT * FROM account",
                "tandemOutbox": "SELECT * FROM tandemOutbox",
                "clock": "SELECT * FROM clock",
                "articles": "SELECT * FROM articles WHERE isStarred",
                "bodies": "SELECT * FROM bodies WHERE \(ofStarred)",
                "downloads": "SELECT * FROM downloads WHERE \(ofStarred)",
                "attachments": "SELECT * FROM attachments WHERE \(ofStarred)",
                "playback": "SELECT * FROM playback WHERE \(ofStarred)",
                "purged": "SELECT * FROM purged WHERE \(ofStarred)",
                "tombstones": """
                SELECT id, feedID, prunedAt, remoteID, guidMark, linkMark, titleMark, dateMark, bodyMark FROM tombstones
                UNION ALL
                SELECT -id, feedID, \(Tombstone.notPruned), NULL, guidMark, linkMark, titleMark, dateMark, bodyMark
                FROM articles WHERE readAt NOTNULL AND NOT isStarred AND mutedBy IS NULL AND remoteID IS NULL
                """,
            ],
            signature: """
                SELECT
                    (SELECT json_group_array(json_array(
                        id, url, isSubscribed, folder, customTitle, user, fetchesFullText, refreshMinutes, isQuiet
                    )) FROM feeds),
                    (SELECT group_concat(id) FROM articles WHERE isStarred),
                    (SELECT total(pageSize) FROM downloads WHERE \(ofStarred)),
                    (SELECT count(*) / \(readMarksPerSnapshot) FROM articles WHERE readAt NOTNULL),
                    (SELECT group_concat(id) FROM muteRules),
                    (SELECT group_concat(position) FROM tandemOutbox),
                    (SELECT json_array(server, user) FROM account),
                    preferences.*
                FROM preferences
                """)
    }
}
