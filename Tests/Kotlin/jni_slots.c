// Compiles only if the JNI slots that Tandem declares for itself are those of the JDK's own jni.h.
#include <jni.h>
#include <stddef.h>

#include "tandem_jni.h"

#define CHECK_SLOT(name) \
    _Static_assert(offsetof(struct JNINativeInterface_, name) == TANDEM_SLOT_##name * sizeof(void *), #name)

CHECK_SLOT(GetArrayLength);
CHECK_SLOT(NewByteArray);
CHECK_SLOT(GetByteArrayRegion);
CHECK_SLOT(SetByteArrayRegion);
_Static_assert(TANDEM_JNI_VERSION == JNI_VERSION_1_6, "version");
_Static_assert(sizeof(jsize) == sizeof(int32_t) && sizeof(jboolean) == sizeof(bool), "sizes");
