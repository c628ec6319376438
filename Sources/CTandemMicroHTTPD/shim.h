// libmicrohttpd, and the few calls around it that Swift cannot import: variadic functions and socket address casts.

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <microhttpd.h>
#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/// Makes all threads share one heap. glibc otherwise gives each its own, and with a thread for each connection those
/// heaps keep growing in turn, though what is in use does not.
static inline void tandem_share_one_heap(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

/// Returns a socket that listens on a numeric address, or a negated errno. The caller binds, not libmicrohttpd, so that
/// the cause of a failure is known.
static inline int tandem_listen(const char *address, const char *port) {
    struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM}, *found;
    if (getaddrinfo(address, port, &hints, &found) != 0) return -EINVAL;
    int on = 1, result = socket(found->ai_family, SOCK_STREAM, 0);
    if (result < 0) {
        result = -errno;
    } else if (fcntl(result, F_SETFD, FD_CLOEXEC) != 0 ||
               setsockopt(result, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
               bind(result, found->ai_addr, found->ai_addrlen) != 0 || listen(result, SOMAXCONN) != 0) {
        int cause = errno;
        close(result);
        result = -cause;
    }
    freeaddrinfo(found);
    return result;
}

/// The port that a socket is bound to.
static inline int tandem_port(int listener) {
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address;
    socklen_t size = sizeof address;
    if (getsockname(listener, &address.any, &size) != 0) return 0;
    return ntohs(address.any.sa_family == AF_INET6 ? address.v6.sin6_port : address.v4.sin_port);
}

/// This machine's first IPv4 address outside loopback, or else 127.0.0.1, in host byte order.
static inline uint32_t tandem_own_address(void) {
    struct ifaddrs *all;
    uint32_t address = INADDR_LOOPBACK;
    if (getifaddrs(&all) != 0) return address;
    for (struct ifaddrs *each = all; each && address >> 24 == 127; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET) {
            address = ntohl(((struct sockaddr_in *)each->ifa_addr)->sin_addr.s_addr);
        }
    }
    freeifaddrs(all);
    return address;
}

/// Serves `listener` with a thread for each connection, over TLS if a certificate and key are given. They are copied.
static inline struct MHD_Daemon *tandem_start(int listener, unsigned connections, unsigned idleSeconds,
                                              const char *certificate, const char *key,
                                              MHD_AccessHandlerCallback handler, MHD_RequestCompletedCallback completed,
                                              void *context) {
    unsigned flags = MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC;
    struct MHD_OptionItem tls[] = {{MHD_OPTION_HTTPS_MEM_CERT, 0, (void *)certificate},
                                   {MHD_OPTION_HTTPS_MEM_KEY, 0, (void *)key},
                                   {MHD_OPTION_END, 0, NULL}};
    return MHD_start_daemon(certificate ? flags | MHD_USE_TLS : flags, 0, NULL, NULL, handler, context,
                            MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_CONNECTION_LIMIT, connections,
                            MHD_OPTION_CONNECTION_TIMEOUT, idleSeconds, MHD_OPTION_NOTIFY_COMPLETED, completed, NULL,
                            MHD_OPTION_ARRAY, certificate ? tls : tls + 2, MHD_OPTION_END);
}
