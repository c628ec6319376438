/// The queues of work that follow the articles. Triggers fill them, so that no change can be missed.
extension Schema {
    /// The index keeps no text, so it must be told what it had for an article before it can forget it. The first change
    /// to an indexed article therefore copies its old text into the queue. See `SearchIndexer`.
    static let compactSearch = """
        DROP TRIGGER unindex;
        DROP TABLE search;
        DROP TABLE searchQueue;
        DELETE FROM searchWords;
        CREATE VIRTUAL TABLE search USING fts5(text, tokenize = 'ascii', content = '', columnsize = 0);
        INSERT INTO search (search, rank) VALUES ('hashsize', 16777216), ('automerge', 16), ('crisismerge', 64);

        CREATE VIEW searchTexts AS
        SELECT id, rank, title, author, summary, html, page, (
            SELECT group_concat(ifnull(title, '') || ' ' || ifnull(summary, '') || ' ' || ifnull(credit, ''), ' ')
            FROM attachments WHERE articleID = articles.id
        ) AS files
        FROM articles LEFT JOIN bodies ON articleID = id;

        CREATE TABLE searchQueue (
            rank INTEGER PRIMARY KEY, ticket INTEGER NOT NULL DEFAULT (random() >> 32),
            title TEXT, author TEXT, summary TEXT, html TEXT, page TEXT, files TEXT
        );
        -- A row here says that the index is to be emptied, and every article indexed again.
        CREATE TABLE searchRestart (id INTEGER PRIMARY KEY CHECK (id = 1));
        INSERT INTO searchRestart SELECT 1 FROM articles LIMIT 1;

        CREATE TRIGGER indexArrival AFTER INSERT ON articles BEGIN \(queueNewRank) END;
        CREATE TRIGGER indexMove AFTER UPDATE OF rank ON articles BEGIN \(queueNewRank) END;
        CREATE TRIGGER unindex BEFORE DELETE ON articles BEGIN \(queueOldText(of: "old.id")) END;
        CREATE TRIGGER reindexArticle BEFORE UPDATE OF rank, title, author, summary ON articles
        WHEN (old.rank, old.title, old.author, old.summary) IS NOT (new.rank, new.title, new.author, new.summary)
        BEGIN \(queueOldText(of: "old.id")) END;
        CREATE TRIGGER reindexBody BEFORE UPDATE OF html, page ON bodies
        BEGIN \(queueOldText(of: "old.articleID")) END;
        CREATE TRIGGER reindexNewFile BEFORE INSERT ON attachments BEGIN \(queueOldText(of: "new.articleID")) END;
        CREATE TRIGGER reindexOldFile BEFORE DELETE ON attachments BEGIN \(queueOldText(of: "old.articleID")) END;

        """

    private static let queueNewRank =
        "INSERT INTO searchQueue (rank) VALUES (new.rank) ON CONFLICT DO UPDATE SET ticket = excluded.ticket;"

    private static func queueOldText(of articleID: String) -> String {
        """
        INSERT INTO searchQueue (rank, title, author, summary, html, page, files)
        SELECT rank, title, author, summary, html, page, files FROM searchTexts
        WHERE id = \(articleID) AND NOT EXISTS (SELECT 1 FROM searchRestart)
        ON CONFLICT DO UPDATE SET ticket = excluded.ticket;
        """
    }

    /// The articles that a download has to look at. See `DownloadQueue`.
    static let downloadQueue = """
        CREATE TABLE downloadQueue (
            articleID INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE,
            leastSize INTEGER NOT NULL DEFAULT 0
        );
        INSERT INTO downloadQueue (articleID) SELECT id FROM articles WHERE readAt IS NULL OR isStarred;

        CREATE TRIGGER wantArrival AFTER INSERT ON articles BEGIN \(queueDownload(of: "new.id")) END;
        CREATE TRIGGER wantAgain AFTER UPDATE OF readAt, isStarred ON articles
        WHEN new.readAt IS NULL OR new.isStarred BEGIN \(queueDownload(of: "new.id")) END;
        CREATE TRIGGER wantAfterChange AFTER UPDATE ON downloads BEGIN \(queueDownload(of: "new.articleID")) END;
        CREATE TRIGGER wantAfterLoss AFTER DELETE ON downloads BEGIN \(queueDownload(of: "old.articleID")) END;

        CREATE INDEX savedPages ON downloads (pageSize) WHERE pageSize > 0;
        CREATE TABLE iconChecks (feedID INTEGER PRIMARY KEY REFERENCES feeds ON DELETE CASCADE, checkedAt REAL NOT NULL);
        """

    private static func queueDownload(of articleID: String) -> String {
        "INSERT INTO downloadQueue (articleID) SELECT id FROM articles WHERE id = \(articleID) ON CONFLICT DO NOTHING;"
    }
}
