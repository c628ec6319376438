CREATE TABLE people (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, email TEXT NOT NULL,
    phone TEXT NOT NULL, mobile TEXT NOT NULL, place TEXT NOT NULL, nationality TEXT NOT NULL,
    photo TEXT, isFavourite INTEGER NOT NULL DEFAULT 0
);
CREATE VIRTUAL TABLE "peopleSearch" USING fts5(text, tokenize = 'ascii', prefix = '2', columnsize = 0);
INSERT INTO "peopleSearch" ("peopleSearch", rank) VALUES ('hashsize', 16777216), ('automerge', 8);
CREATE TABLE "peopleSearchWords" (word TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TRIGGER forgetPerson AFTER DELETE ON people BEGIN
    DELETE FROM peopleSearch WHERE rowid = old.number;
END;