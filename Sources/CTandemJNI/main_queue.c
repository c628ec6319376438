// Nothing drains libdispatch's main queue in a JVM, so the main actor would never run. These are the two private
// functions through which CoreFoundation's run loop does it on Linux and Android.
#include "tandem_jni.h"

#ifdef __linux__

#include <errno.h>
#include <poll.h>
#include <stddef.h>
#include <sys/eventfd.h>

extern int _dispatch_get_main_queue_handle_4CF(void);
extern void _dispatch_main_queue_callback_4CF(void *message);

bool tandem_main_queue_wait(void) {
    struct pollfd queue = {.fd = _dispatch_get_main_queue_handle_4CF(), .events = POLLIN};
    while (poll(&queue, 1, -1) < 0) {
        if (errno != EINTR) return false;
    }
    eventfd_t count;
    return eventfd_read(queue.fd, &count) == 0 || errno == EAGAIN;
}

void tandem_main_queue_drain(void) { _dispatch_main_queue_callback_4CF(NULL); }

#else

bool tandem_main_queue_wait(void) { return false; }

void tandem_main_queue_drain(void) {}

#endif
