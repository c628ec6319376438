// All that Tandem needs of JNI and of libdispatch, declared here so that building needs no JDK.
#ifndef TANDEM_JNI_H
#define TANDEM_JNI_H

#include <stdbool.h>
#include <stdint.h>

// Places in the JNIEnv function table, which the JNI specification fixes. Tests/Kotlin checks them against jni.h.
enum {
    TANDEM_SLOT_GetArrayLength = 171,
    TANDEM_SLOT_NewByteArray = 176,
    TANDEM_SLOT_GetByteArrayRegion = 200,
    TANDEM_SLOT_SetByteArrayRegion = 208,
};

#define TANDEM_JNI_VERSION 0x00010006

// The length of a Java array.
int32_t tandem_array_length(void *_Nonnull env, void *_Nonnull array);

// Copies the first `count` bytes of a Java byte array.
void tandem_array_read(void *_Nonnull env, void *_Nonnull array, void *_Nullable bytes, int32_t count);

// A new Java byte array, or null with an OutOfMemoryError pending.
void *_Nullable tandem_array_make(void *_Nonnull env, const void *_Nullable bytes, int32_t count);

// Blocks until the main queue has work. False means that this system cannot tell.
bool tandem_main_queue_wait(void);

// Runs the main queue's work. Only the thread that loaded the library may call it.
void tandem_main_queue_drain(void);

#endif
