CREATE TABLE tandemOutbox (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    outbox TEXT NOT NULL,
    thing TEXT NOT NULL,
    idempotencyKey TEXT NOT NULL,
    edit BLOB NOT NULL,
    wasAttempted INTEGER NOT NULL DEFAULT 0,
    refusal TEXT
);
CREATE INDEX tandemOutboxByThing ON tandemOutbox (outbox, thing, refusal);
CREATE INDEX tandemOutboxInOrder ON tandemOutbox (outbox, refusal, position);