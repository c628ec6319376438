#include <curl/curl.h>

// Swift cannot call variadic functions, so each type of argument has a wrapper.

static inline void tandem_curl_set_number(CURL *handle, CURLoption option, long value) {
    curl_easy_setopt(handle, option, value);
}

static inline void tandem_curl_set_pointer(CURL *handle, CURLoption option, const void *value) {
    curl_easy_setopt(handle, option, value);
}

static inline void tandem_curl_set_callback(CURL *handle, CURLoption option, curl_write_callback value) {
    curl_easy_setopt(handle, option, value);
}

static inline long tandem_curl_status(CURL *handle) {
    long status = 0;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

// What a proxy answered when it was asked for a tunnel, or 0.
static inline long tandem_curl_tunnel_status(CURL *handle) {
    long status = 0;
    curl_easy_getinfo(handle, CURLINFO_HTTP_CONNECTCODE, &status);
    return status;
}

static inline void tandem_curl_keep_connections(CURLM *multi, long count) {
    curl_multi_setopt(multi, CURLMOPT_MAXCONNECTS, count);
}

// Without this, ending a transfer waits for its name lookup, and so holds up all the others.
static inline void tandem_curl_abandon_lookups(CURL *handle) {
#if LIBCURL_VERSION_NUM >= 0x075700
    curl_easy_setopt(handle, CURLOPT_QUICK_EXIT, 1L);
#endif
}
