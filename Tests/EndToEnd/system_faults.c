// Preloaded into a program, this gives it an old SQLite or a clock that runs fast, as its environment asks.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <time.h>

int sqlite3_libversion_number(void) {
    int (*real)(void) = dlsym(RTLD_NEXT, "sqlite3_libversion_number");
    const char *version = getenv("FAULT_SQLITE_VERSION");
    return version ? atoi(version) : real();
}

// Sleeps keep their real length, so to the program each one seems to overrun, as on a busy machine.
int clock_gettime(clockid_t clock, struct timespec *time) {
    int (*real)(clockid_t, struct timespec *) = dlsym(RTLD_NEXT, "clock_gettime");
    int status = real(clock, time);
    const char *speed = getenv("FAULT_CLOCK_SPEED");
    if (speed && clock == CLOCK_BOOTTIME) time->tv_sec *= atoi(speed);
    return status;
}
