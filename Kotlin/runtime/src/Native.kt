package tandem.runtime

/** The functions that TandemJVM exports. [call] and [work] belong to the thread that loaded the library. */
internal object Native {
    /** Null if the library registered no engine. */
    external fun call(command: ByteArray): ByteArray?

    external fun awaitWork(): Boolean

    external fun work()

    external fun awaitQuestion(): ByteArray

    external fun answer(id: Long, head: ByteArray, body: ByteArray)
}
