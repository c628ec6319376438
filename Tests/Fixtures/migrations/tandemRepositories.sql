CREATE TABLE tandemFetches (
    repository TEXT NOT NULL, key TEXT NOT NULL, fetchedAt REAL NOT NULL, PRIMARY KEY (repository, key)
) WITHOUT ROWID