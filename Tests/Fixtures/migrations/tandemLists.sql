CREATE TABLE tandemListItems (
    list TEXT NOT NULL, position INTEGER NOT NULL, item NOT NULL, sortKey, PRIMARY KEY (list, position)
) WITHOUT ROWID;
CREATE UNIQUE INDEX tandemListItemsByItem ON tandemListItems (item, list);
CREATE INDEX tandemListItemsByKey ON tandemListItems (list, sortKey) WHERE sortKey IS NOT NULL;
CREATE TABLE tandemListSeen (list TEXT NOT NULL, item NOT NULL, PRIMARY KEY (list, item)) WITHOUT ROWID;
CREATE TABLE tandemListPasses (
    list TEXT PRIMARY KEY, number INTEGER NOT NULL, refreshedAt REAL, pageCount INTEGER NOT NULL,
    itemCount INTEGER NOT NULL, cursor TEXT, frontier INTEGER, fruitlessPages INTEGER NOT NULL,
    isCatchingUp INTEGER NOT NULL, ending TEXT
) WITHOUT ROWID;