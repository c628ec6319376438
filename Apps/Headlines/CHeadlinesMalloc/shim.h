#include <malloc.h>

// glibc gives each thread a heap of its own, which keeps all that was ever freed in it. Other C libraries do not.
static inline void headlines_share_heaps(void) {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 3);
#endif
}
