import TandemDatabase
import TandemSync

/// The library's tables. A released step never changes: add one after it.
enum Schema {
    static let migrations: [Migration] = [
        .tandemLists, .outbox, Migration("headlines.1", sql: feeds + articles + search + offline + settings),
        // Once it subscribed the sample's library to its feeds. Those libraries list it, so every library knows it.
        Migration("headlines.initialFeeds", sql: ""),
        Migration("headlines.2", sql: clock),
        Migration("headlines.3", sql: sources),
        Migration("headlines.4", sql: media),
        Migration("headlines.5", sql: routine),
        Migration("headlines.6", sql: markTimes),
        Migration("headlines.7", sql: compactSearch + downloadQueue),
        Migration("headlines.8", sql: meteredNetworks),
    ]

    /// NewsAPI's articles belong to feed 1, which is no subscription. An unsubscribed feed stays for its starred articles.
    private static let feeds = """
        CREATE TABLE feeds (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            url TEXT NOT NULL,
            isSubscribed INTEGER NOT NULL DEFAULT 1,
            remoteID INTEGER UNIQUE,
            title TEXT,
            customTitle TEXT,
            siteURL TEXT,
            folder TEXT COLLATE NOCASE,
            user TEXT,
            unread INTEGER NOT NULL DEFAULT 0,
            marksBacklogRead INTEGER NOT NULL DEFAULT 0,
            etag TEXT,
            lastModified TEXT,
            fingerprint INTEGER,
            updatedAt REAL,
            dueAt REAL,
            failures INTEGER NOT NULL DEFAULT 0,
            error TEXT,
            isUnreachable INTEGER NOT NULL DEFAULT 0,
            isGone INTEGER NOT NULL DEFAULT 0
        );
        CREATE INDEX feedsByFolder ON feeds (folder);
        INSERT INTO feeds (id, url, isSubscribed, title) VALUES (1, '', 0, 'NewsAPI');

        CREATE TABLE totals (unread INTEGER NOT NULL);
        INSERT INTO totals VALUES (0);
        CREATE TRIGGER totalChange AFTER UPDATE OF unread ON feeds BEGIN
            UPDATE totals SET unread = unread + new.unread - old.unread;
        END;
        CREATE TRIGGER totalRemoval AFTER DELETE ON feeds BEGIN
            UPDATE totals SET unread = unread - old.unread;
        END;

        -- Every address that a feed has had, so that one from before a redirect still names it.
        CREATE TABLE feedAddresses (
            address TEXT PRIMARY KEY,
            feedID INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE
        ) WITHOUT ROWID;
        CREATE INDEX feedAddressesByFeed ON feedAddresses (feedID);

        CREATE TABLE hostPauses (host TEXT PRIMARY KEY, until REAL NOT NULL) WITHOUT ROWID;

        """

    /// Rows are appended in `id` order, which keeps writes sequential. `rank` is the order in time; see `Rank`.
    private static let articles = """
        CREATE TABLE articles (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            rank INTEGER NOT NULL,
            feedID INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE,
            readAt REAL,
            isStarred INTEGER NOT NULL DEFAULT 0,
            mutedBy INTEGER,
            arrivedAt REAL NOT NULL,
            remoteID INTEGER,
            story INTEGER,
            guidMark INTEGER NOT NULL,
            linkMark INTEGER NOT NULL,
            titleMark INTEGER NOT NULL,
            dateMark INTEGER NOT NULL,
            bodyMark INTEGER NOT NULL,
            version INTEGER NOT NULL,
            published REAL,
            title TEXT NOT NULL,
            url TEXT,
            source TEXT,
            author TEXT,
            summary TEXT,
            image TEXT,
            categories TEXT
        );
        CREATE UNIQUE INDEX articlesByRank ON articles (rank);
        CREATE INDEX articlesByFeed ON articles (feedID, rank);
        CREATE INDEX unreadByRank ON articles (rank) WHERE readAt IS NULL;
        CREATE INDEX unreadByFeed ON articles (feedID, rank) WHERE readAt IS NULL;
        CREATE INDEX starredByRank ON articles (rank) WHERE isStarred;
        CREATE INDEX articlesByReadTime ON articles (readAt) WHERE readAt IS NOT NULL;
        CREATE INDEX articlesByStory ON articles (story) WHERE story IS NOT NULL;
        CREATE UNIQUE INDEX articlesByRemoteID ON articles (remoteID) WHERE remoteID IS NOT NULL;
        CREATE INDEX articlesByMuteRule ON articles (mutedBy) WHERE mutedBy IS NOT NULL;

        -- Arrivals are counted a feed at a time, by the code that stores them.
        CREATE TRIGGER countReading AFTER UPDATE OF readAt ON articles
        WHEN (old.readAt IS NULL) != (new.readAt IS NULL) BEGIN
            UPDATE feeds SET unread = unread + iif(new.readAt IS NULL, 1, -1) WHERE id = new.feedID;
        END;
        CREATE TRIGGER countRemoval AFTER DELETE ON articles WHEN old.readAt IS NULL BEGIN
            UPDATE feeds SET unread = unread - 1 WHERE id = old.feedID;
        END;

        CREATE TRIGGER unlist AFTER DELETE ON articles WHEN old.feedID = 1 BEGIN
            DELETE FROM tandemListItems WHERE item = +old.id;
        END;

        -- `html` is the feed's; `page` is the readable part of the article's own page, once downloaded.
        CREATE TABLE bodies (
            articleID INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE,
            isComplete INTEGER NOT NULL,
            base TEXT,
            html TEXT NOT NULL,
            page TEXT
        );

        CREATE TABLE lastMarkedRead (articleID INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE);

        CREATE TABLE tombstones (
            id INTEGER PRIMARY KEY,
            feedID INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE,
            prunedAt REAL NOT NULL,
            remoteID INTEGER,
            guidMark INTEGER NOT NULL,
            linkMark INTEGER NOT NULL,
            titleMark INTEGER NOT NULL,
            dateMark INTEGER NOT NULL,
            bodyMark INTEGER NOT NULL
        );
        CREATE INDEX tombstonesByFeed ON tombstones (feedID);

        """

    /// The index is keyed by `rank`, so that results come newest first with no sorting.
    private static let search = """
        CREATE VIRTUAL TABLE "search" USING fts5(text, tokenize = 'ascii', prefix = '2', columnsize = 0);
        INSERT INTO "search" ("search", rank) VALUES ('hashsize', 16777216), ('automerge', 8);
        CREATE TABLE "searchWords" (word TEXT PRIMARY KEY) WITHOUT ROWID;
        CREATE TABLE searchQueue (rank INTEGER PRIMARY KEY, ticket INTEGER NOT NULL);
        CREATE TRIGGER unindex AFTER DELETE ON articles BEGIN
            DELETE FROM search WHERE rowid = old.rank;
            DELETE FROM searchQueue WHERE rank = old.rank;
        END;

        """

    private static let offline = """
        CREATE TABLE downloads (
            articleID INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE,
            needsPage INTEGER NOT NULL,
            failures INTEGER NOT NULL,
            pageSize INTEGER NOT NULL,
            pictures TEXT NOT NULL
        );

        """

    private static let settings = """
        CREATE TABLE muteRules (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            text TEXT NOT NULL COLLATE NOCASE,
            UNIQUE (kind, text)
        );

        CREATE TABLE preferences (
            id INTEGER PRIMARY KEY CHECK (id = 1),
            country TEXT NOT NULL DEFAULT 'us',
            textSize INTEGER NOT NULL DEFAULT 100,
            downloadsAfterRefresh INTEGER NOT NULL DEFAULT 0,
            diskBudget INTEGER NOT NULL DEFAULT 500,
            keepReadDays INTEGER NOT NULL DEFAULT 90,
            keepUnreadDays INTEGER NOT NULL DEFAULT 0
        );
        INSERT INTO preferences (id) VALUES (1);

        CREATE TABLE account (
            id INTEGER PRIMARY KEY CHECK (id = 1),
            server TEXT NOT NULL,
            user TEXT NOT NULL,
            lastItemID INTEGER NOT NULL DEFAULT 0,
            syncedAt REAL,
            error TEXT,
            needsSignIn INTEGER NOT NULL DEFAULT 0
        );
        """

    /// See `LibraryTime`. An existing library starts from the last time at which it stored anything.
    private static let clock = """
        CREATE TABLE clock (id INTEGER PRIMARY KEY CHECK (id = 1), believed REAL NOT NULL, jumpedTo REAL);
        INSERT INTO clock (id, believed)
        SELECT 1, time FROM (SELECT updatedAt AS time FROM feeds UNION ALL SELECT max(arrivedAt) FROM articles)
        WHERE time NOTNULL ORDER BY time DESC LIMIT 1;
        """

    /// Each feed says which source it is from, and the health of every source moves to one table. See `Health`.
    ///
    /// Columns are added before others are dropped, which rewrites each row whole, as a repair expects to find it.
    private static let sources = """
        ALTER TABLE feeds ADD COLUMN kind TEXT NOT NULL DEFAULT 'own';
        ALTER TABLE feeds ADD COLUMN lifetime REAL;
        ALTER TABLE feeds ADD COLUMN hasEnded INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE feeds ADD COLUMN goneAt REAL;
        UPDATE feeds SET kind = 'account' WHERE remoteID NOTNULL;
        UPDATE feeds SET kind = 'news' WHERE id = 1;

        CREATE TABLE health (
            subject TEXT PRIMARY KEY,
            reason TEXT,
            address TEXT,
            status INTEGER,
            detail TEXT,
            failures INTEGER NOT NULL DEFAULT 0,
            dueAt REAL,
            updatedAt REAL
        ) WITHOUT ROWID;
        INSERT INTO health (subject, reason, detail, failures, dueAt, updatedAt)
        SELECT 'feed/' || id,
            CASE WHEN isGone THEN 'gone' WHEN isUnreachable THEN 'unreachable' WHEN error NOTNULL THEN 'refused' END,
            error, failures, dueAt, updatedAt
        FROM feeds WHERE kind = 'own';
        INSERT INTO health (subject, reason, detail, updatedAt)
        SELECT 'account', CASE WHEN needsSignIn THEN 'unauthorized' WHEN error NOTNULL THEN 'refused' END, error, syncedAt
        FROM account;
        ALTER TABLE feeds DROP COLUMN updatedAt;
        ALTER TABLE feeds DROP COLUMN dueAt;
        ALTER TABLE feeds DROP COLUMN failures;
        ALTER TABLE feeds DROP COLUMN error;
        ALTER TABLE feeds DROP COLUMN isUnreachable;
        ALTER TABLE feeds DROP COLUMN isGone;

        ALTER TABLE account ADD COLUMN api TEXT NOT NULL DEFAULT 'fever';
        ALTER TABLE account ADD COLUMN rereadItemID INTEGER;
        ALTER TABLE account DROP COLUMN syncedAt;
        ALTER TABLE account DROP COLUMN error;
        ALTER TABLE account DROP COLUMN needsSignIn;
        -- Going through the history once more fetches what a first sync with Miniflux skipped.
        UPDATE account SET lastItemID = 0;

        -- The account's articles that its server no longer has. Their marks are the library's alone.
        CREATE TABLE purged (articleID INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE);
        INSERT INTO purged SELECT articles.id FROM feeds JOIN articles ON feedID = feeds.id
        WHERE kind = 'account' AND articles.remoteID IS NULL;

        -- Articles that only a search of NewsAPI has brought. They count as read, though the user has not read them.
        CREATE TABLE searchFinds (articleID INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE);
        """

    /// A body that was stored before this has only a tag at its end for each recording.
    private static let media = """
        CREATE TABLE attachments (
            articleID INTEGER NOT NULL REFERENCES articles ON DELETE CASCADE,
            url TEXT NOT NULL,
            position INTEGER NOT NULL,
            kind TEXT,
            type TEXT,
            title TEXT,
            summary TEXT,
            credit TEXT,
            size INTEGER,
            duration INTEGER,
            UNIQUE (articleID, url)
        );
        CREATE TABLE playback (
            articleID INTEGER NOT NULL REFERENCES articles ON DELETE CASCADE,
            url TEXT NOT NULL,
            seconds INTEGER NOT NULL,
            UNIQUE (articleID, url)
        );

        INSERT INTO attachments (articleID, url, position, kind, type)
        SELECT articleID, replace(replace(substr(rest, 1, instr(rest, '"') - 1), '&#39;', ''''), '&amp;', '&'), 0, kind,
            kind || '/*'
        FROM (
            SELECT articleID, kind, substr(html, instr(html, '<' || kind || ' src="http') + 12) AS rest
            FROM bodies, (SELECT 'audio' AS kind UNION ALL SELECT 'video')
            WHERE html LIKE '%"></' || kind || '>' AND instr(html, '<' || kind || ' src="http')
        );

        -- Each feed is read once more, for the rest of its attachments, and a date in the future is not sent back.
        UPDATE feeds SET etag = NULL, lastModified = NULL, fingerprint = NULL;
        -- Search now reads what describes a picture, and tells an exponent from its base.
        INSERT OR REPLACE INTO searchQueue
        SELECT rank, random() FROM articles JOIN bodies ON articleID = id
        WHERE page NOTNULL OR html LIKE '% alt=%' OR html LIKE '% title=%' OR html LIKE '%<sup%' OR html LIKE '%<sub%'
            OR html LIKE '%<del%' OR html LIKE '%<math%' OR html LIKE '%<ruby%' OR html LIKE '%<svg%';
        """

    /// The user's choices for feeds and lists, and the steps that can be undone. See `History` and `RemovedFeeds`.
    ///
    /// Each `UPDATE` writes the rows whole, with their new columns, as a repair expects to find them.
    private static let routine = """
        ALTER TABLE feeds ADD COLUMN iconURL TEXT;
        ALTER TABLE feeds ADD COLUMN fetchesFullText INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE feeds ADD COLUMN refreshMinutes INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE feeds ADD COLUMN isQuiet INTEGER NOT NULL DEFAULT 0;
        UPDATE feeds SET isQuiet = 0;
        CREATE INDEX quietFeeds ON feeds (id) WHERE isQuiet;

        ALTER TABLE preferences ADD COLUMN theme TEXT NOT NULL DEFAULT 'system';
        ALTER TABLE preferences ADD COLUMN font TEXT NOT NULL DEFAULT 'serif';
        ALTER TABLE preferences ADD COLUMN marksReadOnScroll INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE preferences ADD COLUMN hidesReadFeeds INTEGER NOT NULL DEFAULT 0;
        UPDATE preferences SET hidesReadFeeds = 0;

        CREATE TABLE listChoices (
            list TEXT PRIMARY KEY,
            isUnreadOnly INTEGER NOT NULL,
            isOldestFirst INTEGER NOT NULL,
            isCompact INTEGER NOT NULL,
            isCollapsed INTEGER NOT NULL
        );
        CREATE TABLE places (articleID INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE, block INTEGER NOT NULL);

        CREATE TABLE history (id INTEGER PRIMARY KEY AUTOINCREMENT, step TEXT NOT NULL, expiresAt REAL);
        CREATE TABLE removedRows (
            stepID INTEGER NOT NULL REFERENCES history ON DELETE CASCADE,
            feedID INTEGER NOT NULL,
            origin TEXT NOT NULL,
            fields TEXT NOT NULL
        );
        CREATE INDEX removedRowsByStep ON removedRows (stepID, feedID, origin);
        INSERT INTO history (step)
        SELECT '{"read":{"isRead":true,"ids":[' || ids || ']}}'
        FROM (SELECT group_concat(articleID) AS ids FROM lastMarkedRead) WHERE ids NOTNULL;
        DROP TABLE lastMarkedRead;
        """

    /// When the user last set each mark of an article, so that an older choice which arrives late does not undo it.
    private static let markTimes = """
        CREATE TABLE markTimes (articleID INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE, read REAL, starred REAL);
        """

    /// The `UPDATE` writes the row whole, as a repair expects to find it.
    private static let meteredNetworks = """
        ALTER TABLE preferences ADD COLUMN downloadsOnlyUnmetered INTEGER NOT NULL DEFAULT 1;
        UPDATE preferences SET downloadsOnlyUnmetered = 1;
        """
}
