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
CREATE VIRTUAL TABLE "search" USING fts5(text, tokenize = 'ascii', prefix = '2', columnsize = 0);
INSERT INTO "search" ("search", rank) VALUES ('hashsize', 16777216), ('automerge', 8);
CREATE TABLE "searchWords" (word TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE searchQueue (rank INTEGER PRIMARY KEY, ticket INTEGER NOT NULL);
CREATE TRIGGER unindex AFTER DELETE ON articles BEGIN
    DELETE FROM search WHERE rowid = old.rank;
    DELETE FROM searchQueue WHERE rank = old.rank;
END;
CREATE TABLE downloads (
    articleID INTEGER PRIMARY KEY REFERENCES articles ON DELETE CASCADE,
    needsPage INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    pageSize INTEGER NOT NULL,
    pictures TEXT NOT NULL
);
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