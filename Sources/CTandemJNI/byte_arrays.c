#include "tandem_jni.h"

typedef void (*Function)(void);

// A JNIEnv is a pointer to a pointer to a table of functions.
#define JNI_FUNCTION(env, name, type) ((type)(*(const Function **)(env))[TANDEM_SLOT_##name])

int32_t tandem_array_length(void *env, void *array) {
    return JNI_FUNCTION(env, GetArrayLength, int32_t (*)(void *, void *))(env, array);
}

void tandem_array_read(void *env, void *array, void *bytes, int32_t count) {
    if (count == 0) return;
    JNI_FUNCTION(env, GetByteArrayRegion, void (*)(void *, void *, int32_t, int32_t, void *))(
        env, array, 0, count, bytes);
}

void *tandem_array_make(void *env, const void *bytes, int32_t count) {
    void *array = JNI_FUNCTION(env, NewByteArray, void *(*)(void *, int32_t))(env, count);
    if (array && count > 0) {
        JNI_FUNCTION(env, SetByteArrayRegion, void (*)(void *, void *, int32_t, int32_t, const void *))(
            env, array, 0, count, bytes);
    }
    return array;
}
