// SQLite, and the one variadic call that Swift cannot import.

#include <sqlite3.h>

/// Switches one of the SQLITE_DBCONFIG options that are on or off.
static inline int tandem_sqlite_set_option(sqlite3 *db, int option, int isOn) {
    return sqlite3_db_config(db, option, isOn, (int *)0);
}
